package dev.yendor.cli.eval;

import dev.yendor.cli.client.Gateway;
import dev.yendor.eval.Server;
import java.io.IOException;
import java.io.InputStream;

/** The command line's client, as a run calls it. */
record GatewayServer(Gateway gateway) implements Server {
    @Override
    public <T> T get(String path, Class<T> type) throws IOException {
        return gateway.get(path, type);
    }

    @Override
    public <T> T post(String path, Class<T> type) throws IOException {
        return gateway.post(path, type);
    }

    @Override
    public <T> T post(String path, Record body, Class<T> type) throws IOException {
        return gateway.post(path, body, type);
    }

    @Override
    public <T> T put(String path, Class<T> type) throws IOException {
        return gateway.put(path, type);
    }

    @Override
    public void put(String path, Record body) throws IOException {
        gateway.put(path, body);
    }

    @Override
    public InputStream open(String path) throws IOException {
        return gateway.open(path);
    }

    @Override
    public Server withKey(String key) {
        return new GatewayServer(gateway.withKey(key));
    }
}
