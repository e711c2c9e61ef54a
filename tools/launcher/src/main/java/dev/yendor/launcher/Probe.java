package dev.yendor.launcher;

import java.io.DataInputStream;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.ByteBuffer;

/** Looks at ports on 127.0.0.1. */
final class Probe {
    private static final String HOST = "127.0.0.1";
    private static final int TIMEOUT_MILLIS = 3000;

    private Probe() {}

    static boolean isFree(int port) {
        try (var socket = new ServerSocket()) {
            socket.bind(new InetSocketAddress(HOST, port));
            return true;
        } catch (IOException busy) {
            return false;
        }
    }

    /** What a process says to a health check. */
    enum Answer {
        UP,
        DOWN,
        NONE
    }

    static boolean isReady(DataFolder.ProcessEntry member) {
        return ask(member, "ready") == Answer.UP;
    }

    /** @param check {@code ready} or {@code live} */
    static Answer ask(DataFolder.ProcessEntry member, String check) {
        try {
            return (member.name().equals(Program.KAFKA) ? kafkaAnswers(member.port()) : isHealthy(member.port(), check))
                    ? Answer.UP
                    : Answer.DOWN;
        } catch (IOException silent) {
            return Answer.NONE;
        }
    }

    private static boolean isHealthy(int port, String check) throws IOException {
        var connection = (HttpURLConnection) URI.create("http://" + HOST + ":" + port + "/q/health/" + check)
                .toURL()
                .openConnection(Proxy.NO_PROXY);
        connection.setConnectTimeout(TIMEOUT_MILLIS);
        connection.setReadTimeout(TIMEOUT_MILLIS);
        try {
            return connection.getResponseCode() == HttpURLConnection.HTTP_OK;
        } finally {
            connection.disconnect();
        }
    }

    /** Asks for its API versions: the port opens well before the broker serves. */
    private static boolean kafkaAnswers(int port) throws IOException {
        short apiVersions = 18;
        short version = 0;
        short noClientId = -1;
        byte[] request = ByteBuffer.allocate(14)
                .putInt(10)
                .putShort(apiVersions)
                .putShort(version)
                .putInt(1)
                .putShort(noClientId)
                .array();
        try (var socket = new Socket(HOST, port)) {
            socket.setSoTimeout(TIMEOUT_MILLIS);
            socket.getOutputStream().write(request);
            var reply = new DataInputStream(socket.getInputStream());
            return reply.readNBytes(Math.max(0, Math.min(reply.readInt(), 1 << 16))).length > 0;
        }
    }
}
