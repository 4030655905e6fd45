$schema: https://json-schema.org/draft/2020-12/schema
description: The key `sources`, and resources/sources.yaml. docs/formats.md has examples.
type: object
propertyNames: {type: string, pattern: "^[A-Za-z0-9][A-Za-z0-9_-]*$"}
additionalProperties:
  type: object
  additionalProperties: false
  required: [format]
  properties:
    format:
      enum: [usfm, ebible, sword, zefania, chapter-json, verse-table, lines, two-columns, tmx, conllu]
    title: {type: string}
    licence: {type: string}
    path: {$ref: "#/$defs/text", description: "A file or folder, from the working folder."}
    url: {type: string, pattern: "^https?://[^/]+/.*[^/]$"}
    sha256:
      description: Of the file, or of the contents of `members` in byte order of their paths.
      type: string
      pattern: "^[0-9a-fA-F]{64}$"
    members: {$ref: "#/$defs/text", description: A glob that picks files in a folder or archive.}
    columns:
      description: A table's columns to read, by heading or by number from 1.
      type: array
      items: {type: [integer, string], minimum: 1, minLength: 1}
      minItems: 2
      maxItems: 4
      uniqueItems: true
    delimiter: {enum: ["\t", ",", ";", "|"]}
    quotes: {type: boolean, description: Whether a table quotes its cells as spreadsheets do.}
    languages:
      description: The file's codes for the two sides, where they are not the corpus's.
      type: array
      items: {$ref: "#/$defs/text"}
      minItems: 2
      maxItems: 2
      uniqueItems: true
    verse_list: {$ref: "#/$defs/text", description: A file of each line's verse reference.}
  dependentRequired: {url: [sha256], sha256: [url]}
  dependentSchemas:
    columns: {$ref: "#/$defs/table"}
    delimiter: {$ref: "#/$defs/table"}
    quotes: {$ref: "#/$defs/table"}
    languages: {properties: {format: {enum: [tmx, two-columns]}}}
    verse_list: {properties: {format: {enum: [ebible]}}}
  if: {required: [url]}
  then: {not: {required: [path]}}
  else: {required: [path]}
$defs:
  text: {type: string, minLength: 1}
  table: {properties: {format: {enum: [verse-table, two-columns]}}}
