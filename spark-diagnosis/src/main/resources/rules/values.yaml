# Values on which an expression fails, above all in ANSI mode.

- id: number-overflows
  kind: data.malformed
  blames: cast
  confidence: likely
  facts: {errorClass: ['CAST_OVERFLOW*', NUMERIC_VALUE_OUT_OF_RANGE, CANNOT_CHANGE_DECIMAL_PRECISION]}
  match: 'Casting .{1,60} to \w+ causes overflow|cannot be represented as Decimal\('
  confirmedBy: spark
  summary: A number is too large for the type that it is cast to{? ({cast})}.
  fixes:
    - title: Use a wider type, such as BIGINT or a DECIMAL with more digits
      detail: Widen the target's column too, if it has that type.
  wontHelp: turning ANSI mode off, which gives null or a wrong number
  examples: 'java.lang.ArithmeticException: Casting 3000000000 to int causes overflow'
  nearMisses: 'java.lang.NumberFormatException: For input string: "n/a"'

- id: division-by-zero
  kind: code.exception
  confidence: likely
  facts: {errorClass: [DIVIDE_BY_ZERO, '*DIVIDED_BY_ZERO', REMAINDER_BY_ZERO]}
  summary: A query divides by zero, which is an error in ANSI mode. Glue 6.0 turns that mode on.
  fixes:
    - title: Find the rows whose divisor is zero, and use try_divide() if null is right for them
      detail: It gives null for those rows, as division does without ANSI mode.
  examples: 'org.apache.spark.SparkArithmeticException: [DIVIDE_BY_ZERO] Division by zero. SQLSTATE: 22012'
  nearMisses: 'ZeroDivisionError: division by zero'

- id: element-missing
  kind: code.exception
  confidence: likely
  facts: {errorClass: ['INVALID_ARRAY_INDEX*', MAP_KEY_DOES_NOT_EXIST]}
  summary: A query takes an element that an array or map does not have, which is an error in ANSI mode.
  fixes:
    - title: Find the rows that lack the element, and use get() or try_element_at() if null is right for them
      detail: get() counts from 0, and try_element_at() from 1. A split() of a short text is the usual source.
  examples: 'org.apache.spark.SparkArrayIndexOutOfBoundsException: [INVALID_ARRAY_INDEX] The index 2 is out of bounds.'
  nearMisses: 'IndexError: list index out of range'

- id: bad-map-key
  kind: data.malformed
  confidence: likely
  facts: {errorClass: [DUPLICATED_MAP_KEY, NULL_MAP_KEY]}
  match: 'Duplicate map key|Cannot use null as map key'
  confirmedBy: [spark, RuntimeException]
  summary: The query builds a map from keys of which one is repeated or null.
  fixes:
    - title: Find the rows with a null or repeated key, and make the keys unique before the map is built
      detail: For example, group by the key and collect its values in a list.
    - title: Set spark.sql.mapKeyDedupPolicy to LAST_WIN
      changesOutput: true
      detail: The other values of a repeated key are then lost. A null key still fails.
  examples: 'java.lang.RuntimeException: Duplicate map key colour was found, please check the input data.'
  nearMisses: 'PSQLException: ERROR: duplicate key value violates unique constraint "a"'
