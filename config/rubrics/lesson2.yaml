title: "Lesson 2: minimax"
checks: {runs: 2, never_loses: 4, optimal: 4}
