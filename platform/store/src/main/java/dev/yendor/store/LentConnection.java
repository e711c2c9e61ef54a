package dev.yendor.store;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.util.Set;
import javax.sql.DataSource;

/** Lends an open transaction to a library that expects to run its own. The borrower can roll it back, but not commit it. */
final class LentConnection {
    private static final Set<String> LEFT_TO_THE_LENDER = Set.of("commit", "setAutoCommit", "close");

    private LentConnection() {}

    /** A source whose every connection is this one. */
    static DataSource source(Connection connection) {
        Connection lent = proxy(Connection.class, (self, method, arguments) -> {
            try {
                return LEFT_TO_THE_LENDER.contains(method.getName()) ? null : method.invoke(connection, arguments);
            } catch (InvocationTargetException e) {
                throw e.getTargetException();
            }
        });
        return proxy(DataSource.class, (self, method, arguments) -> {
            if (!method.getName().equals("getConnection")) {
                throw new UnsupportedOperationException(method.getName());
            }
            return lent;
        });
    }

    private static <T> T proxy(Class<T> type, InvocationHandler calls) {
        return type.cast(Proxy.newProxyInstance(LentConnection.class.getClassLoader(), new Class<?>[] {type}, calls));
    }
}
