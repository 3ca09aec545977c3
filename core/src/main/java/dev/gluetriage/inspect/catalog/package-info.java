/** What the Data Catalog says of a missing table, a missing column or a wrong type. */
package dev.gluetriage.inspect.catalog;
