$schema: https://json-schema.org/draft/2020-12/schema
description: Tirgum's settings; config.yaml explains each key.
type: object
additionalProperties: false
properties:
  results: {type: string, minLength: 1}
  corpus: {$ref: "#/$defs/name"}
  engine: {enum: [embedded, moses]}
  recipe: {$ref: "#/$defs/name"}
  seed: {$ref: "#/$defs/seed"}
  repeats: {type: integer, minimum: 1, maximum: 100}
  datasets: {type: array, items: {enum: [verse, sent, pieces]}, uniqueItems: true}
  schemes: {type: array, items: {$ref: "#/$defs/name"}, minItems: 1, uniqueItems: true}
  segmenters:
    type: object
    propertyNames: {$ref: "#/$defs/name"}
    additionalProperties:
      description: The other keys are checked by its method.
      type: object
      required: [method]
      properties:
        unlabelled: {type: array, items: {type: string}}
  sources: {type: object, description: Checked by sources.schema.yaml.}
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
  text:
    description: A source that holds both sides, or a source for each side.
    type: [string, object]
    pattern: "^[^+/{}]+$"
    additionalProperties: false
    required: [english, tigrinya]
    properties: {english: {type: string}, tigrinya: {type: string}}
  texts: {type: array, items: {$ref: "#/$defs/text"}}
  held_out:
    description: A number of pairs to draw, a list of texts, or whole books.
    type: [integer, array, object, "null"]
    minimum: 1
    minItems: 1
    items: {$ref: "#/$defs/text"}
    additionalProperties: false
    required: [books]
    properties:
      books: {type: array, items: {type: string}, minItems: 1}
  corpus:
    type: object
    additionalProperties: false
    dependentRequired: {english: [tigrinya], tigrinya: [english]}
    properties:
      english: {type: string}
      tigrinya: {type: string}
      join: {$ref: "#/$defs/texts"}
      train: {$ref: "#/$defs/texts"}
      lexicon: {$ref: "#/$defs/texts"}
      monolingual: {type: array, items: {type: string}, uniqueItems: true}
      test: {$ref: "#/$defs/held_out"}
      tune: {$ref: "#/$defs/held_out"}
      extra_tests:
        type: object
        propertyNames: {$ref: "#/$defs/name"}
        additionalProperties: {if: {type: "null"}, else: {$ref: "#/$defs/text"}}
      seed: {$ref: "#/$defs/seed"}
      always_test: {type: array, items: {type: string}}
      language: {type: string, pattern: "^[A-Za-z]{2,3}(-[A-Za-z0-9]+)*$"}
      transliterate: {type: boolean}
      clean: {type: boolean}
      synthetic: {type: boolean}
      repeat_merged_verses: {type: boolean}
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
      network:
        type: object
        additionalProperties: false
        properties:
          width: {type: integer, minimum: 6, maximum: 1536, multipleOf: 6}
          epochs: {type: integer, minimum: 1, maximum: 1000}
          drafts: {type: integer, minimum: 1, maximum: 1000}
