- id: unknown-host
  kind: network.unreachable
  rerun: no
  match:
    - 'UnknownHostException|socket\.gaierror|NameResolutionError|\bORA-(12154|12545)\b'
    - '(?i)Name or service not known|Temporary failure in name resolution|could not translate host name|Unknown MySQL server host|nodename nor servname|No resolvable bootstrap urls'
  summary: The name of {host|a host} could not be resolved.
  fixes:
    - title: Check the host name, and the job's VPC
      detail: >-
        A private name resolves only if the job has a connection in that VPC, with DNS support on. Look
        for a typo, or a port or scheme inside the name.
  examples: 'java.net.UnknownHostException: db.internal.example.com'
  nearMisses: 'pyspark.sql.utils.AnalysisException: cannot resolve ''host'' given input columns: [a]'

- id: tls
  kind: network.unreachable
  confidence: likely
  rerun: no
  match: SSLHandshakeException|PKIX path (building|validation) failed|unable to find valid certification path|CERTIFICATE_VERIFY_FAILED|SSLCertVerificationError|SSLPeerUnverifiedException|No appropriate protocol|handshake_failure|could not establish a secure connection|SSL validation failed|WRONG_VERSION_NUMBER|CertificateException
  summary: The TLS handshake with {host|a server} failed.
  fixes:
    - title: Make the job trust the server's certificate
      detail: >-
        Give the connection the issuer's certificate, and check that the host name matches it and that the
        server offers TLS 1.2 or later.
  examples: 'javax.net.ssl.SSLHandshakeException: PKIX path building failed'
  nearMisses: 'ImportError: No module named ''OpenSSL'''

- id: aws-endpoint-unreachable
  kind: network.unreachable
  rerun: no
  match: '(?i)(Connect to|Connect timeout on endpoint URL:|Could not connect to the endpoint URL:|ConnectionPool\(host=) ?["'']?(https?://)?(?P<host>[\w.-]+\.amazonaws\.com(\.cn)?)(:443|/|'', port=443)'
  unless: '(?i)Read timed out'
  summary: The job cannot reach {host|an AWS endpoint}.
  fixes:
    - title: Give the job's subnet a route to that service
      detail: >-
        A job with a connection runs in your VPC, with no internet access of its own. Add a VPC endpoint
        for {host|the service}, or a NAT gateway, and allow port 443 out. Check the Region in the name
        too.
  wontHelp: IAM permissions
  examples:
    - 'com.amazonaws.SdkClientException: Unable to execute HTTP request: Connect to sts.amazonaws.com:443 [sts.amazonaws.com/52.0.0.1] failed: connect timed out'
    - 'botocore.exceptions.ConnectTimeoutError: Connect timeout on endpoint URL: "https://secretsmanager.us-east-1.amazonaws.com/"'
  nearMisses: 'Connect to db.internal:5432 failed: connect timed out'

- id: connect-failed
  kind: network.unreachable
  match:
    - '(?i)\bconnect(ion)? timed out|Connection refused|No route to host|Network is unreachable|The connection attempt failed|Communications link failure|could not connect to server|Can''t connect to MySQL server|Connection to \S+ (refused|timed out)'
    - The TCP/IP connection to the host|The Network Adapter could not establish the connection|Login timeout expired|Adaptive Server is unavailable|JDBC driver encountered communication error|Error setting/closing connection|Failed to establish a new connection
    - '\b(ConnectException|ConnectTimeout(Exception|Error)?|NoRouteToHostException|EndpointConnectionError|MongoTimeoutException|ServerSelectionTimeoutError|NoBrokersAvailable|NoValidConnectionsError|EsHadoopNoNodesLeftException)\b|\bORA-(12170|12541|12543|17002)\b'
    - '(?i)SQL ?STATE\W{0,3}08(001|004|S01)\b'
    - '(?i)Listener refused the connection|\bORA-(12505|12514|12535)\b|Can''t create a connection to host|Timed out after \d+ ms while waiting (to connect|for a server)|Could not create connection to database server|Unable to connect to (port|any host)|AllNodesFailedException|TNS:(no listener|Connect timeout)'
  summary: The job could not connect to {host|a server}.
  fixes:
    - title: Open the path from the job to {host|the server}
      detail: >-
        Attach a connection whose subnet has a route to it, and allow the port from the connection's
        security group. Then check the host, the port, and that the server is up. A public address needs a
        NAT gateway.
  wontHelp: IAM permissions
  examples:
    - |
      org.postgresql.util.PSQLException: The connection attempt failed.
      Caused by: java.net.SocketTimeoutException: connect timed out
    - 'com.mysql.cj.jdbc.exceptions.CommunicationsException: Communications link failure'
    - 'SQLServerException: The TCP/IP connection to the host db.internal, port 1433 has failed.'
    - 'java.sql.SQLRecoverableException: IO Error: The Network Adapter could not establish the connection'
  nearMisses: 'EntityNotFoundException: Connection not found'

- id: kafka-unreachable
  kind: network.unreachable
  confidence: likely
  match:
    - 'Timeout expired while fetching topic metadata|Timed out waiting (for a node assignment|to send the call)|not present in metadata after|before the position for partition \S+ could be determined|Cannot detect ES version'
    - 'Failed to (construct kafka|create new KafkaAdminClient)|(Bootstrap broker|Connection to node) .*(disconnected|could not be established)|kafka\.common\.errors\.(Timeout|Disconnect|Network)Exception'
    - 'NoAvailableBrokersException|(Leader|Broker|Coordinator)NotAvailableException|NotEnoughReplicas\w*Exception'
  summary: The Kafka brokers or search nodes did not answer.
  fixes:
    - title: Check the route and the protocol
      detail: >-
        The connection's subnet must reach every broker, and the port must fit the security protocol:
        plain text, TLS, SASL and IAM each have their own.
  examples: 'org.apache.kafka.common.errors.TimeoutException: Timeout expired while fetching topic metadata'
  nearMisses: 'java.util.concurrent.TimeoutException: Futures timed out after [120 seconds]'

- id: connection-dropped
  kind: network.unreachable
  confidence: likely
  rerun: yes
  match:
    - '(?i)Read timed out|Connection reset|Broken pipe|Connection (is |was |has been )?(closed|aborted)|server closed the connection unexpectedly|An I/O error occurred while sending to the backend|Lost connection to MySQL server|MySQL server has gone away|No more data to read from socket|SSL SYSCALL error|Premature end of Content-Length|failed to respond|terminating connection due to administrator'
    - '\b(SocketTimeoutException|SocketException|ReadTimeout(Error)?|NoHttpResponseException|RemoteDisconnected|IncompleteRead|ConnectionClosedError|SSLException|SSLError|socket\.timeout)\b|\bORA-(03113|03114|03135|17008)\b|Unable to execute HTTP request|Max retries exceeded with url'
    - '(?i)SQL ?STATE\W{0,3}08(003|006)\b'
    - '(?i)Got minus one from a read call|Socket (is )?closed|Connection unexpectedly closed|EOF occurred in violation of protocol|SSL peer shut down|Remote host (closed|terminated)|The last packet (successfully received|sent successfully)|Can not read response from server|Error reading SSH protocol banner|Connection pool shut down|Closed Connection|ChunkedEncodingError'
  summary: A connection to {host|a server} broke or went silent.
  fixes:
    - rerun-if-safe
    - title: Look at the server if it repeats
      detail: >-
        Check the server's log at that time for a restart or a time-out. A NAT gateway drops connections
        that are idle for 350 seconds, so turn on TCP keep-alive for long queries.
  examples:
    - 'java.net.SocketException: Connection reset'
    - 'requests.exceptions.ReadTimeout: HTTPSConnectionPool(host=''api.example.com'', port=443): Read timed out.'
  nearMisses: 'ValueError: I/O operation on closed file.'
