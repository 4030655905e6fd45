# From the root of a checkout: conda env create --file envs/conda.yaml
# Moses and MGIZA++ are in no registry; Apptainer runs an image of them (docs/moses.md).
name: tirgum
channels: [conda-forge, nodefaults]
dependencies:
  - python=3.11
  - apptainer # Linux only; drop it elsewhere, or where a cluster has its own
  - cmake # with the compiler, builds the kenlm module
  - cxx-compiler
  - make
  - pip
  - pip:
      - --editable ..
