package dev.yendor.store;

import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jdbi.v3.core.mapper.RowMapper;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;
import org.jdbi.v3.core.statement.StatementContext;

/**
 * Jdbi's mapper of rows to a record, which here matches columns to components once for each list of columns. By itself it
 * does so for every query, and that reflection takes longer than a small query does. The lists are those in our SQL.
 */
final class RecordMapper<T> implements RowMapper<T> {
    private final RowMapper<T> general;
    private final Map<List<String>, RowMapper<T>> byColumns = new ConcurrentHashMap<>();

    RecordMapper(Class<T> type) {
        general = ConstructorMapper.of(type);
    }

    @Override
    public T map(ResultSet row, StatementContext context) throws SQLException {
        return specialize(row, context).map(row, context);
    }

    @Override
    public RowMapper<T> specialize(ResultSet rows, StatementContext context) throws SQLException {
        ResultSetMetaData shape = rows.getMetaData();
        List<String> columns = new ArrayList<>();
        for (int column = 1; column <= shape.getColumnCount(); column++) {
            columns.add(shape.getColumnLabel(column));
        }
        RowMapper<T> mapper = byColumns.get(columns);
        if (mapper == null) {
            mapper = general.specialize(rows, context);
            byColumns.put(columns, mapper);
        }
        return mapper;
    }
}
