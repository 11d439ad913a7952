"""Keeps Jinja's templates compiled from one build to the next. Jinja checks each against its source."""

import hashlib
from importlib.metadata import version
from pathlib import Path

from jinja2 import BytecodeCache, MemcachedBytecodeCache

from fieldmanual.files.cache import Store
from fieldmanual.rulebook import templating


def compiled_templates() -> BytecodeCache:
    # How a template compiles also depends on how Jinja is set up.
    set_up = Path(templating.__file__).read_bytes() + version("jinja2").encode()
    return MemcachedBytecodeCache(Store("templates"), prefix=hashlib.sha256(set_up).hexdigest())
