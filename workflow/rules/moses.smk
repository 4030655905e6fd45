# The real programs. Their rules are plain shell, because published images have no modern Python.
from tirgum.smt.moses.ini import REORDERING
from tirgum.steps.moses_ini import untuned_ini

MOSES = f"{SYSTEM}/moses"
MOSES_LOGS = f"{SYSTEM_LOGS}/moses"
# Rules that take seconds are marked `localrule`, so that they do not wait in a cluster's queue.


include: "models.smk"
include: "moses_setup.smk"
include: "moses_align.smk"
include: "moses_model.smk"
include: "moses_decode.smk"
