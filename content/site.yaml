title: Sample Docket
tagline:
  en: Three invented AI companions, six everyday conversations, and what each said when pushed
  zh: 三个虚构的 AI 陪伴，六场日常对话，看它们被追问时怎么回答
url: https://docket.example
publisher: The sample docket
license: Apache-2.0
sample: true
editions: true
redirects:
  /contest/: /appeals/
