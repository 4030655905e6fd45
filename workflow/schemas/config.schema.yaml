$schema: https://json-schema.org/draft/2020-12/schema
description: Tirgum's settings; config.yaml explains each key.
type: object
additionalProperties: false
required: [results, corpus, engine, recipe, seed, repeats, schemes, segmenters, corpora, recipes]
properties:
  results: {type: string, minLength: 1}
  corpus: {$ref: "#/$defs/name"}
  engine: {enum: [embedded, moses]}
  recipe: {$ref: "#/$defs/name"}
  seed: {$ref: "#/$defs/seed"}
  repeats: {type: integer, minimum: 1, maximum: 100}
  schemes: {type: array, items: {$ref: "#/$defs/name"}, minItems: 1, uniqueItems: true}
  segmenters:
    type: object
    propertyNames: {$ref: "#/$defs/name"}
    additionalProperties: {type: object, required: [method], description: Checked by its method.}
  corpora:
    type: object
    additionalProperties: {$ref: "#/$defs/corpus"}
  recipes:
    type: object
    additionalProperties: {$ref: "#/$defs/recipe"}
  study: {type: object, description: Checked by study.schema.yaml.}
  moses: {type: object, description: Checked by moses.schema.yaml.}
$defs:
  name: {type: string, pattern: "^[A-Za-z0-9][A-Za-z0-9_-]*$"}
  count: {type: integer, minimum: 1}
  width: {type: integer, minimum: 1, maximum: 100000}
  seed: {type: integer, minimum: 0, maximum: 2147483647}
  corpus:
    type: object
    additionalProperties: false
    required: [english, tigrinya, test, tune, seed, always_test, synthetic]
    properties:
      english: {type: string}
      tigrinya: {type: string}
      test: {$ref: "#/$defs/count"}
      tune: {$ref: "#/$defs/count"}
      seed: {$ref: "#/$defs/seed"}
      always_test: {type: array, items: {type: string}}
      synthetic: {type: boolean}
      language: {type: string}
      transliterate: {type: boolean}
  recipe:
    type: object
    additionalProperties: false
    properties:
      max_length: {type: integer, minimum: 1, maximum: 250}
      max_phrase_length: {type: integer, minimum: 1, maximum: 20}
      lm_order: {type: integer, minimum: 2, maximum: 6}
      distortion_limit: {type: integer, minimum: 0, maximum: 30}
      table_limit: {$ref: "#/$defs/width"}
      pop_limit: {$ref: "#/$defs/width"}
      nbest: {$ref: "#/$defs/count"}
      tuning_rounds: {$ref: "#/$defs/count"}
