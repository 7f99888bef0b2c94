title: "Lesson 3: pruning"
checks: {runs: 1, never_loses: 2, optimal: 3, prunes: 4}
