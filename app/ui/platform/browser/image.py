"""Kivy's pictures, decoded and encoded by the browser."""

from __future__ import annotations

from typing import BinaryIO

import page
from kivy.core.image import ImageData, ImageLoader, ImageLoaderBase
from pyodide.ffi import to_js


class PageImageLoader(ImageLoaderBase):
    """A browser decodes only in the background, so the page has done Kivy's own files ahead."""

    @staticmethod
    def extensions() -> tuple[str, ...]:
        return ("png",)

    @staticmethod
    def can_save(kind: str, is_bytesio: bool) -> bool:
        return kind == "png" and is_bytesio

    def load(self, filename: str) -> list[ImageData]:
        image = page.image(filename)
        return [ImageData(image.width, image.height, "rgba", image.data.to_bytes())]

    @staticmethod
    def save(
        file: BinaryIO, width: int, height: int, _layout: str, pixels: bytes, flipped: bool, _: str
    ) -> bool:
        file.write(page.png(width, height, to_js(pixels), flipped).to_bytes())
        return True


ImageLoader.register(PageImageLoader)
