"""The page's template, style, script and font.

NotoSansEthiopic.woff2 is the Ethiopic subset at weight 400 that Fontsource publishes
(@fontsource/noto-sans-ethiopic 5.3.0), unchanged. OFL.txt is its licence.
"""

import hashlib
from pathlib import Path

ASSETS = Path(__file__).parent


def assets_digest() -> str:
    """As a rule's parameter, it writes the page again when one of these files changes."""
    files = sorted(filter(Path.is_file, ASSETS.iterdir()))
    return hashlib.sha256(b"".join(map(Path.read_bytes, files))).hexdigest()[:16]
