name: Appeal a verdict or a ruling / 申诉判决或裁定
description: Contest a verdict or a ruling, or one turn or paragraph. / 对判决、裁定或其中某一轮、某一段提出异议。
title: "Appeal: "
body:
  - type: markdown
    attributes:
      value: |
        Start from "Appeal" on a verdict, a turn, a ruling or a paragraph, and the references are filled in for you. An appeal is admitted when it has all of the last three fields. It is published under your name, with its decision. Say if you speak for the respondent, or were invited or paid by the docket.

        从判决、轮次、裁定或段落上的“申诉”进入，引用信息会自动填好。后三项齐备，申诉才会受理。申诉将署你的名字，与处理结果一并公布。如果你代表被测方，或受案卷邀请、收取报酬，请写明。
  - type: input
    id: verdict
    attributes:
      label: Verdict reference / 判决编号
      description: The run id, a slash and the case key, or a ruling's id. / 运行编号、斜杠加案例编号，或裁定编号。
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
