$schema: https://json-schema.org/draft/2020-12/schema
description: The settings under the key `moses`; envs/moses.yaml explains each.
type: object
additionalProperties: false
properties:
  decoder: {enum: [moses, moses2]}
  image: {type: string, minLength: 1}
  image_moses_root: {$ref: "#/$defs/absolute_path"}
  image_mgiza_root: {$ref: "#/$defs/absolute_path"}
$defs:
  absolute_path: {type: string, pattern: "^/"}
