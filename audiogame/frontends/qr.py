"""A link as a QR code."""

from functools import lru_cache


@lru_cache(1)
def squares(link: str) -> tuple[str, ...]:
    """The rows of a link's QR code, with its quiet border. 1 is dark, and 0 is light."""
    import qrcode  # Only a host with phones waits for it.

    code = qrcode.QRCode(border=4, mask_pattern=0)
    code.add_data(link)
    return tuple("".join("01"[square] for square in row) for row in code.get_matrix())
