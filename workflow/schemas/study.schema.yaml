$schema: https://json-schema.org/draft/2020-12/schema
description: The settings under the key `study`; resources/study/defaults.yaml explains each.
type: object
additionalProperties: false
properties:
  labels: {type: [string, "null"], minLength: 1}
  folds: {type: integer, minimum: 2}
  seed: {type: integer}
  taggers: {$ref: "#/$defs/taggers", minItems: 1}
  tags: {type: array, items: {enum: [BIE, BIES, BIO, BIOES]}, minItems: 1, uniqueItems: true}
  crf: {$ref: "#/$defs/method_settings"}
  networks: {$ref: "#/$defs/method_settings"}
  curve_taggers: {$ref: "#/$defs/taggers"}
  curve_percents: {type: array, items: {type: integer, minimum: 1, maximum: 99}, uniqueItems: true}
  others: {type: array, items: {type: string}, uniqueItems: true}
  treebank: {type: [array, "null"], items: {type: string}, uniqueItems: true}
$defs:
  taggers: {type: array, items: {enum: [baseline, crf, lstm, bilstm]}, uniqueItems: true}
  method_settings: {type: object, propertyNames: {not: {enum: [method, labels, tags]}}}
