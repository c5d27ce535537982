package dev.counters.devservers;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** One client's connection through a {@link FaultProxy}. */
final class ProxyLink {
    private static final int BUFFER_BYTES = 64 * 1024;

    /** An answer to several statements can come in parts. It is taken to be whole after this much silence. */
    private static final int ANSWER_SILENCE_MILLIS = 250;

    private final FaultProxy proxy;
    private final Socket client;
    private final Socket server = new Socket();
    private final AtomicBoolean serverSpokeLast = new AtomicBoolean(true);
    private volatile FaultProxy.@Nullable Cut cut;

    ProxyLink(FaultProxy proxy, Socket client) {
        this.proxy = proxy;
        this.client = client;
    }

    void open(InetSocketAddress target) {
        try {
            server.connect(target);
            server.setTcpNoDelay(true);
            client.setTcpNoDelay(true);
            inBackground(this::forwardRequests);
            inBackground(this::forwardAnswers);
        } catch (IOException serverIsDown) {
            cut();
        }
    }

    void cut() {
        // Completed first, so that it is already done when the client sees its error.
        FaultProxy.Cut claimed = cut;
        if (claimed != null) {
            claimed.done().complete(null);
        }
        closeQuietly(client);
        closeQuietly(server);
        proxy.forget(this);
    }

    private void forwardRequests() {
        byte[] buffer = new byte[BUFFER_BYTES];
        try {
            for (int length; (length = client.getInputStream().read(buffer)) > 0; ) {
                proxy.awaitFlow();
                if (serverSpokeLast.getAndSet(false)) {
                    proxy.beginRoundTrip();
                }
                FaultProxy.Cut claimed = proxy.claimCut(buffer, length);
                if (claimed != null) {
                    cut = claimed;
                    if (!claimed.delivered()) {
                        return;
                    }
                }
                server.getOutputStream().write(buffer, 0, length);
            }
        } catch (IOException expected) {
            // Either end hung up.
        } finally {
            cut();
        }
    }

    private void forwardAnswers() {
        byte[] buffer = new byte[BUFFER_BYTES];
        try {
            for (int length; (length = server.getInputStream().read(buffer)) > 0; ) {
                proxy.awaitFlow();
                if (cut == null) {
                    serverSpokeLast.set(true);
                    client.getOutputStream().write(buffer, 0, length);
                } else {
                    server.setSoTimeout(ANSWER_SILENCE_MILLIS);
                }
            }
        } catch (IOException expected) {
            // Either end hung up, or the answer that is being withheld has ended.
        } finally {
            cut();
        }
    }

    static void inBackground(Runnable work) {
        Thread thread = new Thread(work, "fault-proxy");
        thread.setDaemon(true);
        thread.start();
    }

    static void closeQuietly(Closeable socket) {
        try {
            socket.close();
        } catch (IOException ignored) {
            // A socket that fails to close carries nothing more either.
        }
    }
}
