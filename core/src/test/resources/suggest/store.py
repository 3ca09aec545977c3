def save(rows, table, mode="append"):
    rows.write.mode(mode).saveAsTable(table)
