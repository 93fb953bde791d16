# Where the gang managers' JSON exports keep what a roster needs.
- manager: YakTribe
  name: gang.gang_name
  rating: gang.gang_rating
  models: gang.gangers
- manager: Munda Manager
  name: gang.name
  rating: gang.rating
  models: fighters
