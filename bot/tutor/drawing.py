"""What our charts share. Pillow draws them: matplotlib would cost the bot a second and 60 MB."""

from functools import cache
from importlib.metadata import distribution
from io import BytesIO

from PIL import Image, ImageFont

PAPER, INK, MUTED, TRACK = "#ffffff", "#1d2a24", "#66756d", "#e6ebe8"
GREEN, AMBER, BLUE = "#2e8b57", "#e69f00", "#0072b2"


@cache
def font(size: int, *, bold: bool = False) -> ImageFont.FreeTypeFont:
    """DejaVu, which comes with matplotlib and has the Turkish letters."""
    name = "DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf"
    path = distribution("matplotlib").locate_file(f"matplotlib/mpl-data/fonts/ttf/{name}")
    return ImageFont.truetype(str(path), size)


def png(image: Image.Image) -> bytes:
    file = BytesIO()
    # A chart has few colours, and with a palette it takes half the time and half the bytes.
    image.quantize(method=Image.Quantize.FASTOCTREE).save(file, "PNG", compress_level=1)
    return file.getvalue()
