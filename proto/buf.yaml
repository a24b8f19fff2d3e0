version: v2
modules:
  - path: .
    excludes: [target]
lint:
  use: [STANDARD]
breaking:
  use: [FILE]
