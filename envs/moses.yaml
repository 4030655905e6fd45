# Defaults for `engine: moses`. To change one, set it under the key `moses` in any config file.

decoder: moses # or moses2, which is faster but which an image may lack

# With `--sdm apptainer`, Moses runs in this image: an address, or the path of a local image.
# Without it, the variables MOSES_ROOT and MGIZA_ROOT name a local install.
image: docker://haukurp/moses-smt:1.1.0
image_moses_root: /opt/moses # holds bin/ and scripts/
image_mgiza_root: /opt/moses_tools # holds mgiza, or bin/mgiza
