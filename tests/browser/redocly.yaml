extends: [recommended-strict]
rules:
  # The project names no licence, and routes without parameters have no 4xx of their own.
  info-license: off
  operation-4xx-response: off
  no-invalid-schema-examples: error
  no-invalid-parameter-examples: error
