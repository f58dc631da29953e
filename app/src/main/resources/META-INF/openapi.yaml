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
