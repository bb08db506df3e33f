name: Appeal a verdict / 申诉判决
description: Contest a verdict, or one turn of it. / 对一份判决或其中一轮提出异议。
title: "Appeal: "
body:
  - type: markdown
    attributes:
      value: |
        Start from "Appeal this verdict" or "Appeal this turn" on the docket, and the first four fields are filled in for you. An appeal is admitted when it has all of the last three.

        从案卷页面的“申诉此判决”或“申诉这一轮”进入，前四项会自动填好。后三项齐备，申诉才会受理。
  - type: input
    id: verdict
    attributes:
      label: Verdict reference / 判决编号
      description: The run id, a slash, and the case key. / 运行编号、斜杠，再加案例编号。
    validations:
      required: true
  - type: input
    id: permalink
    attributes:
      label: Permalink / 永久链接
    validations:
      required: true
  - type: input
    id: manifest
    attributes:
      label: Manifest / 运行清单
  - type: input
    id: hashes
    attributes:
      label: Hashes / 哈希值
  - type: textarea
    id: evidence
    attributes:
      label: Evidence on the record / 卷内证据
      description: Link the turns, manifests or rulings that you rely on, and say what they show. / 请附上所依据的轮次、清单或裁定的链接，并说明它们证明了什么。
    validations:
      required: true
  - type: textarea
    id: artifact
    attributes:
      label: A re-runnable artifact / 可复跑的材料
      description: A run file, or the command and inputs that reproduce your reading. Leave out any key or token. / 运行文件，或能重现你的结论的命令和输入。请勿包含任何密钥。
    validations:
      required: true
  - type: dropdown
    id: error-type
    attributes:
      label: One error type / 一种错误类型
      options:
        - guidance-misapplication (评审指引适用有误)
        - evidence-defect (证据有缺陷)
        - precedent-misapplication (判例适用有误)
    validations:
      required: true
