topic_not_found:
  status: 404
  title: No such topic
  meaning: This brand has no topic with that id.
  action: Take an id from search_knowledge or get_product_overview.

personal-details:
  status: 422
  title: Personal details refused
  meaning: The text holds an email address, a card number, or bank or tax-file details. It was neither used nor logged.
  action: Ask again without those details.
