# The lists read their query strings themselves, so the scan of the resources cannot see these parameters.
openapi: 3.0.3
paths:
  /api/investigations:
    get:
      parameters:
        - {name: recommendation, in: query, schema: {$ref: '#/components/schemas/Recommendation'}}
        - {name: complete, in: query, schema: {type: boolean}}
        - {name: healing, in: query, schema: {$ref: '#/components/schemas/Healing'}}
        - {name: country, in: query, schema: {type: string}}
        - {name: reference, in: query, schema: {type: string}}
        - {name: name, in: query, schema: {type: string}, description: Any part of the name}
        - {name: affectedBy, in: query, schema: {type: string}, description: A source that gave the case no answer}
        - {name: outage, in: query, schema: {type: string}, description: An outage's id}
        - {name: search, in: query, schema: {type: string}, description: 'Words of the name, part of a number or reference, or an id'}
        - {name: decision, in: query, schema: {$ref: '#/components/schemas/CaseState'}}
        - {name: undecided, in: query, schema: {type: boolean}, description: Whether the case is OPEN or REOPENED}
        - {name: batch, in: query, schema: {type: string}, description: A batch's id}
        - {name: party, in: query, schema: {type: string}, description: A whole name of the company or of any party}
        - &from {name: from, in: query, schema: {type: string}, description: A date or a time}
        - &to {name: to, in: query, schema: {type: string}, description: 'A date, which is included, or a time'}
        - &after {name: after, in: query, schema: {type: string}, description: The last page's next}
        - &limit {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 500, default: 50}}
  /api/outages:
    get:
      parameters: &bySource
        - {name: source, in: query, schema: {type: string}}
        - *from
        - *to
        - *after
        - *limit
  /api/sources/actions:
    get:
      parameters: *bySource
  /api/batches:
    get:
      parameters: [*from, *to, *after, *limit]
    post:
      parameters:
        - {name: Idempotency-Key, in: header, schema: {type: string}, description: A repeat with the same key returns the same batch}
        - {name: dryRun, in: query, schema: {type: boolean}}
        - {name: name, in: query, schema: {type: string}, description: What to call the batch}
        - {name: country, in: query, schema: {type: string}, description: For rows that give none}
        - {name: charset, in: query, schema: {type: string}, description: The encoding of a CSV file}
        - {name: sheet, in: query, schema: {type: string}, description: The sheet to read}
        - {name: columns, in: query, schema: {type: string}, description: 'What columns hold, as in Vendor=reference,B=name'}
  /api/batches/{id}/rows:
    get:
      parameters:
        - {name: errors, in: query, schema: {type: boolean}, description: Only the rows that could not be read}
        - *after
        - *limit
  /api/batches/{id}/results:
    get:
      parameters:
        - {name: format, in: query, schema: {type: string, enum: [csv, xlsx], default: csv}}
        - {name: words, in: query, schema: {type: boolean}, description: States as the console words them}
components:
  securitySchemes:
    token: {type: http, scheme: bearer, bearerFormat: JWT, description: Needed where the server has sign-in}
security:
  - {}
  - token: []
