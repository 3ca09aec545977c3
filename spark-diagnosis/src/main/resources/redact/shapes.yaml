# Secrets and personal data that are known by their own shape. Patterns.java gives the format.

quote: '\\?[''"]'

# In Azure's storage, the name before the "@" is no user's.
container: '(?<=(?:abfs|wasb)s?://)[a-z\d-]{3,63}+@'

urlPasswords:
  shapes:
    # A password may hold "/" or "@", but "host:5432/db?user=a@b" has none.
    - cues: '://'
      pattern: '://[^\s/:]{0,200}+:(?!\d{1,5}+[/;?,])([^\s]{1,500})@(?=[\w\[])'
    # Glue may cut its message before the "@".
    - cues: '://'
      pattern: '://[^\s/:@]{1,200}+:(?!\d{1,5}+(?:[/;?,.:''")\]]|\z))([^\s@]{1,500}+)\z'
    - cues: jdbc:oracle
      pattern: 'jdbc:oracle:\w{1,10}+:[^\s/@:]{1,200}+/(\S{1,500})@'
    # Oracle's user/password@host, but no package's version, object's hash or Kerberos name.
    - cues: '@'
      pattern: '(?<![^\s''"`<=(\[,])[A-Za-z][\w$#.-]{0,60}+/(?!{name})(\\?"[^"\n]{1,200}+"|[^\s''"/=][^\s''"]{0,200})@(?!{version})(?=[\w(]|//)'
      name: ['_HOST@', '[a-z][\w-]*+(?:\.[\w$-]++){1,20}+@(?![\w.-]++:\d)', '[a-z_-]++[/=]']
      version:
        - 'v?\d++(?:\.\d++){0,2}+(?![\w.])'
        - '(?:main|master|latest|develop|sha256|\p{XDigit}{7,40}+)(?![\w.-])'
    # user:password@host, with no scheme
    - cues: '@'
      pattern: '(?<![^\s''"=(\[,])[A-Za-z]\w{0,60}+:(?!//)([^\s''"/]{1,200})@(?=tcp\(|[\w.-]{1,200}+(?::\d|/\w))(?<!jdbc:oracle:\w{1,10}:@)'
    # A URL whose "://" is mistyped
    - cues: '@'
      pattern: '(?<![\w/.:+-])(?:jdbc:)?(?:[a-z][\w+]{0,30}+{mistyped}|{scheme}(?:\+\w{1,30}+)?[:/])[\w.%-]{1,100}+:(?!\d{1,5}+[/;?,])(\S{1,200})@(?!sha256)(?=[\w\[])'
      mistyped: [';?//', ':/(?!/)', ':///', '::/{1,2}+', ':\\{2,4}+']
      scheme: ['postgres(?:ql)?', mysql, mariadb, mssql, redshift, snowflake, mongodb, 'rediss?',
        'amqps?', 's?ftp', 'https?']

others:
  shapes:
    - cues: '://'
      pattern: '://(?!git@|{container})([^\s/@]{1,500}+)(?=@)'
    # A URL that lacks its "@", and so has a random-looking word where a port would be
    - cues: '://'
      pattern: '://[\w.-]{1,100}+:(?=[A-Za-z])([^\s@/:;,?&''")]{6,200}+)'
      unless: ['[A-Za-z_.{}-]++\d?\.?', '(?i:.*port.*)']
    - cues: SecureString
      pattern: 'SecureString{quote},\s*+\\?[''"]?Value\\?[''"]?[:=] ?\\?[''"]?(.+?)(?=\\?[''"]?,\s*+\\?[''"]?(?:Version|ARN)|{quote}}|\n|\z)'
    # HTTP clients quote a header that they refuse, which is most often a key with a line break.
    - cues: header value
      pattern: 'header value:? (?:b?{quote})?(?=\S)(?!(?:must|is|for|in|of|at)\b)(.+?)(?=[''"]?(?:\n|\z))'
    - cues: PRIVATE KEY
      pattern: '(?s)(-----BEGIN [A-Z ]{0,40}PRIVATE KEY(?: BLOCK)?-----.*?(?:-----END [A-Z ]{0,60}+-----|\z))'

    # Webhooks. The requests library names a URL's host and its path apart.
    - cues: /services/T
      pattern: '/services/(T[A-Z0-9]{2,}+/B[A-Z0-9]{2,}+/\w++)'
    - cues: hooks.slack
      pattern: 'hooks\.slack(?:-gov)?\.com/([\w/-]++)'
    - cues: ebhook
      pattern: '/(?:webhookb2|IncomingWebhook|api/webhooks)/([\w@/-]++)'
    - cues: /bot
      pattern: '/bot(\d{5,}+:[\w-]++)'

    - cues: [key=, code=, app]
      pattern: '[?&](?:key|code|app_?[iI]d)=([^\s&''")]++)'
    # Each API has its own name for the key in its address.
    - cues: '='
      pattern: '[?&][\w.-]{1,40}+=((?=[A-Za-z_-]*+\d)(?=[\d_-]*+[A-Za-z])(?![\w-]*?[a-z]{3}[_-][a-z]{3})[\w-]{24,}+)'
    # A session's id in a URL or a cookie. Livy's and Spark's are numbers, and Glue's often a name.
    - cues: [ess, ESS]
      pattern: '(?=[?&;cCjJpPaA])(?i:(?:[?&;]|\bcookies?(?:[ =:({]|{quote}){1,6}+){id}|\b{cookie})(?:=|{quote}: ?{quote})([^\s&;,''"\\)>]++)'
      id: 'sess(?:ion)?[_-]?id'
      cookie: [jsessionid, phpsessid, 'asp\.net_sessionid']
      unless: ['\d{1,10}\.?', '[a-z]++(?:[_-](?:[a-z]++|\d{1,4}+))++', '[{%$<].*', None, 'null']

    - cues: [earer, Basic, Token]
      pattern: '\b(?:[Bb]earer|Basic|Token) ++([\w.~+/=-]{8,}+)'
      unless: '[A-Za-z][a-z]*+\.?'
    - cues: [AKIA, ASIA, ABIA, ACCA, IQoJb3Jp, oGZXIv, eyJ, xox, xapp-, glpat-, sk-, pypi-, gho_, ghp_,
        ghs_, ghu_, ghr_, github_pat_, k_live_, k_test_, npm_, hf_, AIza, dapi]
      pattern: '(?<![A-Za-z0-9])({token})'
      token:
        - '(?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16}'
        - '(?:IQoJb3Jp|FwoGZXIv|FQoGZXIv)[\w+/=%]{20,}+' # STS session tokens
        - 'eyJ[\w-]{8,}+(?:\.[\w-]*+){0,4}+'             # JSON web tokens
        - '(?:xox[abeprs]|xapp|glpat|sk|pypi)-[\w-]{16,}+'
        - '(?:gh[opsur]|github_pat|[sr]k_live|[sr]k_test|npm|hf)_\w{20,}+'
        - 'AIza[\w-]{30,}+'
        - 'dapi[0-9a-f]{32}'

    # An e-mail address in a URL
    - cues: '%40'
      pattern: '(?<![\w.+-])([\w.+-]{1,128}+%40(?:[\w-]{1,63}+\.){1,8}[A-Za-z]{2,24}+)'

emailAddress:
  cues: '@'
  pattern: '(?<![\p{L}\w.%+-])(?!git@|''|{container})([\p{L}\w.%+''-]{1,128}+@(?:[\p{L}\w-]{1,63}+\.){1,8}\p{L}{2,24}+)'

nationalIds:
  shapes:
    # The value must hold five digits, so that a schema's "ssn: string" stays.
    - pattern: '{name}(?i:[ _-]?(?:number|num|no|nr|id))?\\?[''"]?(?: ?[:=] ?| -> | is | )\\?[''"]?({id})'
      unless: '(?:\D*+\d){0,4}\D*+'
      id: '(?=[A-Za-z /.-]{0,8}+\d)[A-Za-z]{0,6}+ ?\d[\dA-Za-z]*+(?:[./-][\dA-Za-z]++| (?:[A-Z]{0,4}+\d[\dA-Z]*+|[A-Z]{1,4}+\b)){0,9}+'
      name:
        after: '(?<![A-Za-z])|(?<=[a-z])(?=[A-Z])'
        words: [ssn, itin, tin, sin, nino, nin, bsn, cpf, cnpj, dni, nif, nie, curp, pesel, nric,
          'aadhaa?r', personnummer, iban, dob, passport, 'social.?(?:security|insurance)',
          'national.?(?:insurance|id(?:entity|entification)?)', 'tax(?:payer)?.?(?:id|number|file)',
          'steuer.?id', 'codice.?fiscale', 'driv(?:ers?|ing).{0,3}licen[cs]e', 'date.?of.?birth',
          'birth.?date', 'bank.?account', nhs]
    # A US social security number
    - cues: '-'
      pattern: '(?<![\w./=-])(\d{3}-\d\d-\d{4})(?![\w/-])'

# ShapedSecrets.java checks what these match.
randomKey:
  pattern: '(?<![\w+/$])(?=[A-Za-z0-9+/]{40})(?<!://[\w.-]{0,200})(?!//)([A-Za-z0-9+/]{40}(?:[A-Za-z0-9+/]{24})?)(?![\w+/$]|\.\w)'
cardNumber:
  pattern: '(?=[2-6])(?<![A-Za-z0-9]|\d[.-])([2-6]\d{12,18}+|[2-6]\d{3}([ -])(?:\d{4}\2\d{4}\2\d{4}|\d{6}\2\d{4,5}+))(?![A-Za-z0-9])'
iban:
  pattern: '\b([A-Z]{2}\d\d(?:[A-Z\d]{11,30}+|(?: [A-Z\d]{4}){2,7}+(?: [A-Z\d]{1,3})?))\b'
