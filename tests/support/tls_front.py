"""Speaks HTTPS for the tests' servers where Qt cannot: Wine's Schannel is a client only.

Prints the loopback port that it listens on, for SKILLWRIGHT_TLS_FRONT. A test sends one line there: the port of its
own plain server, and the names to certify. It gets the port that serves HTTPS and the certificate, then an empty line.
That port stays open as long as the test's connection does.
"""

import asyncio
import contextlib
import ssl
import subprocess
import tempfile

LOOPBACK = "127.0.0.1"


def certify(names):
    with tempfile.TemporaryDirectory() as folder:
        command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -keyout key"
        alternatives = "subjectAltName=" + ",".join("DNS:" + name for name in names)
        subprocess.run([*command.split(), "-out", "cert", "-subj", "/CN=test", "-addext", alternatives],
                       cwd=folder, check=True, capture_output=True)
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(f"{folder}/cert", f"{folder}/key")
        with open(f"{folder}/cert", "rb") as certificate:
            return context, certificate.read()


async def relay(reader, writer):
    with contextlib.closing(writer), contextlib.suppress(OSError):
        while piece := await reader.read(65536):
            writer.write(piece)
            await writer.drain()


async def serve_test(test_reader, test_writer):
    port, *names = (await test_reader.readline()).decode().split()

    async def serve_client(client_reader, client_writer):
        with contextlib.closing(client_writer), contextlib.suppress(OSError):
            server_reader, server_writer = await asyncio.open_connection(LOOPBACK, int(port))
            await asyncio.gather(relay(client_reader, server_writer), relay(server_reader, client_writer))

    context, certificate = certify(names)
    front = await asyncio.start_server(serve_client, LOOPBACK, 0, ssl=context)
    with contextlib.closing(front), contextlib.closing(test_writer), contextlib.suppress(OSError):
        test_writer.write(b"%d\n%s\n" % (front.sockets[0].getsockname()[1], certificate))
        await test_reader.read()


async def main():
    server = await asyncio.start_server(serve_test, LOOPBACK, 0)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


asyncio.run(main())
