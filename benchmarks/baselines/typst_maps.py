"""The scatter maps through Typst, from placements that are already rolled."""

import typst

# Untagged, as our own PDF is.
typst.compile(
    "maps.typ", output="typst.pdf", font_paths=["."], ignore_system_fonts=True, pdf_tags=False
)
