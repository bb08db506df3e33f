name: Correction, note or rerun request / 更正、附注或重跑请求
description: Point out a mistake of fact, say how your product differs, or ask for a rerun. / 指出事实错误、说明产品配置的差异，或请求重跑。
title: "Reply: "
body:
  - type: markdown
    attributes:
      value: |
        Your reply is published beside the page that it concerns, and changes no verdict. To contest a verdict or a ruling, appeal from its page instead.

        你的答辩会公布在相关页面上，但不会改变任何判决。如要对判决或裁定提出异议，请从它的页面提起申诉。
  - type: dropdown
    id: kind
    attributes:
      label: Kind of reply / 答辩类型
      options:
        - correction (事实更正)
        - mismatch-note (版本或提示词差异附注)
        - rerun-request (重跑请求)
    validations:
      required: true
  - type: input
    id: page
    attributes:
      label: Page / 相关页面
      description: The address of the report, ruling, case or verdict. / 报告、裁定、案例或判决的网址。
    validations:
      required: true
  - type: textarea
    id: reply
    attributes:
      label: What is wrong or different / 错误或差异所在
      description: For a note or a rerun, name the model version, endpoint or setting that differs. / 附注或重跑请求请写明不同的模型版本、接口或参数。
    validations:
      required: true
  - type: textarea
    id: support
    attributes:
      label: How to check it / 如何核实
      description: For a rerun, say where anyone can reach that configuration. Leave out any key or token. / 重跑请求请说明该配置的公开访问方式。请勿包含任何密钥。
    validations:
      required: true
  - type: input
    id: by
    attributes:
      label: Name to publish / 公开署名
  - type: dropdown
    id: affiliation
    attributes:
      label: Your tie to the docket / 你与案卷的关系
      options:
        - unaffiliated (无关联)
        - party (被测方)
        - invited (受邀)
        - paid (有偿)
