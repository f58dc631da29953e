package dev.breakwater.app.db;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.Map;
import org.jdbi.v3.core.statement.DefaultStatementBuilder;
import org.jdbi.v3.core.statement.StatementContext;

/** Keeps the writer's statements until its connection closes. SQLite's driver would compile each one anew. */
final class ReusedStatements extends DefaultStatementBuilder {
    private final Map<String, PreparedStatement> compiled = new HashMap<>();

    @Override
    public PreparedStatement create(Connection connection, String sql, StatementContext context) throws SQLException {
        PreparedStatement statement = compiled.get(sql);
        if (statement == null) {
            statement = super.create(connection, sql, context);
            compiled.put(sql, statement);
        }
        return statement;
    }

    @Override
    public void close(Connection connection, String sql, Statement statement) throws SQLException {
        if (statement instanceof PreparedStatement kept) {
            kept.clearBatch();
        } else {
            super.close(connection, sql, statement);
        }
    }
}
