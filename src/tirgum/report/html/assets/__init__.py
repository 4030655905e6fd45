"""The page's template, style, script and font.

NotoSansEthiopic.woff2 is the Ethiopic subset at weight 400 that Fontsource publishes
(@fontsource/noto-sans-ethiopic 5.3.0), unchanged. OFL.txt is its licence.
"""

from pathlib import Path

ASSETS = Path(__file__).parent


def asset_files() -> list[Path]:
    return sorted(path for path in ASSETS.glob("[!._]*") if path.is_file())
