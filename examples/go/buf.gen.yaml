version: v2
plugins:
  - local: [go, tool, protoc-gen-go]
    out: .
  - local: [go, tool, protoc-gen-go-grpc]
    out: .
