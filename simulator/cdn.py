"""The files that Discord serves: attachments and avatars."""

import re

from simcord.backend.cdn import CDN_BASE, CdnStore

_AVATAR = re.compile(r"/avatars/(\d+)/")


class Cdn(CdnStore):
    def __init__(self) -> None:
        super().__init__()
        self.avatars: dict[int, bytes] = {}
        """By person. The same bytes answer for every size and format."""

    def at_path(self, path: str) -> bytes | None:
        return self.get(CDN_BASE + path)

    def get(self, url: str) -> bytes | None:
        avatar = _AVATAR.match(url.removeprefix(CDN_BASE))
        return self.avatars.get(int(avatar[1])) if avatar else super().get(url)


class ChecksumCdn(Cdn):
    """Keeps a picture's checksum in its attachment, and not the picture: a long run uploads gigabytes."""

    def store_attachment(
        self, attachment_id: int, channel_id: int, filename: str, data: bytes, description: str | None
    ) -> dict[str, object]:
        attachment = super().store_attachment(attachment_id, channel_id, filename, data, description)
        self._blobs.clear()
        return {**attachment, "placeholder": checksum(data)}


def checksum(png: bytes) -> str:
    """Of the palette and of the pixels' Adler-32: the same pixels may be packed into other bytes."""
    palette, adler = png[: png.find(b"IDAT") - 4], png[-20:-16]
    return f"{hash(bytes(palette + adler)):x}"
