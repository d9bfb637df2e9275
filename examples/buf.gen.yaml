# Stubs for any language. From the repository's root:
#   buf generate --template examples/buf.gen.yaml
# They appear in examples/gen. protoc and the gRPC plugins must be on the PATH. Keep the entries you
# need; Java and Kotlin get service stubs by adding `local: protoc-gen-grpc-java`.
version: v2
clean: true
inputs:
  - directory: proto
plugins:
  - protoc_builtin: java
    out: examples/gen/java
  - protoc_builtin: kotlin
    out: examples/gen/kotlin
  - protoc_builtin: csharp
    out: examples/gen/csharp
  - local: grpc_csharp_plugin
    out: examples/gen/csharp
  - protoc_builtin: php
    out: examples/gen/php
  - local: grpc_php_plugin
    out: examples/gen/php
  - protoc_builtin: ruby
    out: examples/gen/ruby
  - local: grpc_ruby_plugin
    out: examples/gen/ruby
