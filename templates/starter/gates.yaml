# yaml-language-server: $schema=../node_modules/companioncourt-docket/dist/schemas/gates.json
# Every page carries the pre-gates banner until all three gates have passed and this says `published`.
rankings: withheld
gates:
  survival-record:
    passed: false
  consequence-evidence:
    passed: false
  judge-bias:
    passed: false
