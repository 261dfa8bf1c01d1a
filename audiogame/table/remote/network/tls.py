"""TLS that trusts what the operating system trusts.

Twisted's own TLS looks only where OpenSSL keeps root certificates, and Windows and macOS keep none
there. `truststore` asks the system, but through Python's `ssl`, which this joins to Twisted.
"""

import ssl
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

import truststore
from twisted.protocols.policies import ProtocolWrapper


class Tls(ProtocolWrapper):
    """A layer that encrypts a connection. Nothing is sent until the certificate is trusted."""

    transport: Any
    wrappedProtocol: Any  # noqa: N815

    def __init__(
        self, factory: Any, inner: Any, host: str, distrusted: Callable[[str], None]
    ) -> None:
        """`distrusted` is called with the reason, if the certificate fails."""
        super().__init__(factory, inner)
        self._distrusted = distrusted
        self._incoming, self._outgoing = ssl.MemoryBIO(), ssl.MemoryBIO()
        context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        self._tls = context.wrap_bio(self._incoming, self._outgoing, server_hostname=host)
        self._is_trusted = self._has_failed = False
        self._unsent = b""

    def write(self, data: bytes) -> None:
        """Encrypt and send these bytes, as soon as the handshake allows."""
        self._unsent += data
        self._advance()

    def writeSequence(self, data: Iterable[bytes]) -> None:  # noqa: N802
        """Write several pieces as one, as a Twisted transport must be able to."""
        self.write(b"".join(data))

    def dataReceived(self, data: bytes) -> None:  # noqa: N802
        """Take encrypted bytes from the network, and pass on what can be decrypted."""
        self._incoming.write(data)
        self._advance(reading=True)

    def _advance(self, reading: bool = False) -> None:
        """Take the handshake, the writing and the reading as far as the bytes at hand allow."""
        if self._has_failed:
            return
        received = b""
        try:
            with suppress(ssl.SSLWantReadError, ssl.SSLZeroReturnError):
                if not self._is_trusted:
                    self._tls.do_handshake()
                    self._is_trusted = True
                while self._unsent:
                    self._unsent = self._unsent[self._tls.write(self._unsent) :]
                while reading and (more := self._tls.read(1 << 16)):
                    received += more
        except OSError as error:
            self._has_failed = True
            if isinstance(error, ssl.SSLCertVerificationError):
                self._distrusted(getattr(error, "verify_message", None) or str(error))
            self.transport.abortConnection()
            return
        self.transport.write(self._outgoing.read())
        if received:
            self.wrappedProtocol.dataReceived(received)
