package dev.yendor.eval;

import java.io.IOException;
import java.io.InputStream;

/** A Yendor gateway, called with one key. It tries again while the gateway is briefly away, and throws if it is refused. */
public interface Server {
    <T> T get(String path, Class<T> type) throws IOException;

    <T> T post(String path, Class<T> type) throws IOException;

    <T> T post(String path, Record body, Class<T> type) throws IOException;

    <T> T put(String path, Class<T> type) throws IOException;

    void put(String path, Record body) throws IOException;

    InputStream open(String path) throws IOException;

    Server withKey(String key);
}
