"""A stand-in for the parts of awsglue that the trial jobs call. Its DynamicFrame is in ../scala."""

import atexit
import os
import sys
from pathlib import Path

from awsglue.dynamicframe import DynamicFrame

__all__ = ["DynamicFrame"]


@atexit.register
def _mark_exit():
    """Tell the recorder that the script ended by itself. Python sets last_value only for an uncaught exception."""
    marker = os.environ.get("SCRIPT_EXIT_MARKER")
    if marker and not hasattr(sys, "last_value"):
        Path(marker).touch()
