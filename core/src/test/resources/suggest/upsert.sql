MERGE INTO mart.totals t USING (SELECT id, price FROM changes) s ON t.id = s.id
WHEN MATCHED THEN UPDATE SET t.price = s.price
WHEN NOT MATCHED THEN INSERT *
