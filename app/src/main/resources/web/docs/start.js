// Without validatorUrl, Swagger UI would send this server's address to an outside validator.
SwaggerUIBundle({ url: "/openapi", dom_id: "#api", validatorUrl: null, tryItOutEnabled: true });
