strategies:
  copycat:
    type: rules
    rules: [win, block, mirror, center, any]
  plumber:
    type: cheater
    honest: copycat
    pinch: {flood: 1}
