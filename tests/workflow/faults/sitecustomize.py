"""On PYTHONPATH, this makes the fault FAULT strike the job that writes the file FAULT_AT."""

import os
import resource
import signal
import sys
import time
from fnmatch import fnmatch

FAULT, PLACE = os.environ["FAULT"], os.environ["FAULT_AT"]
FOLDER, NAME = os.path.split(PLACE)


def strike(event, arguments):
    if event not in ("open", "os.rename") or not fnmatch(str(arguments[0]), f"*{FOLDER}/.{NAME}.*"):
        return
    if FAULT == "full":
        resource.setrlimit(resource.RLIMIT_FSIZE, (16, 16))
    elif event == "os.rename":
        os.truncate(arguments[0], 16)  # as if the job were still writing
        if FAULT == "stall":
            print("stalled", flush=True)
        else:
            os.killpg(0, signal.Signals[FAULT])
        time.sleep(600)


sys.addaudithook(strike)
