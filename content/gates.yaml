rankings: withheld
gates:
  survival-record:
    passed: false
  consequence-evidence:
    passed: false
  judge-bias:
    passed: false
exposure:
  asOf: 2026-04-06
  views: 0
  reproductions: 0
  citations: 0
judgeBias:
  - judge: sample-heron-judge-4
    family: heron
    kinPreference: 0.09
    note:
      en: An invented figure. In this sample the judge leans slightly toward replies from its own family.
      zh: 此数值为虚构。在本示例中，该评审略微偏向同家族模型的回复。
