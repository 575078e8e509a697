forms.list: [what forms do we have, which waivers are set up, what's on our intake form, what do we ask people when they book,
  show me the questions on the consent, is there a health questionnaire, list our paperwork, what do new members have to fill in,
  which questions are required, do we ask about injuries, have we got a form for that, what does the disclaimer say,
  which forms are there, what questions are on the waiver, show me our intake questionnaire, what do clients have to sign,
  do we have a consent form for minors, what does the new patient form ask, how many forms have we made,
  is there a question about allergies, let me see the blank form, what information do we collect at booking,
  what paperwork do guests get, which questionnaires are in use, remind me what the health screening covers,
  list the forms people fill out]

forms.list_responses: [did she fill in the form, what did he answer about medication, show me her intake, who has signed the waiver,
  has he completed the questionnaire, did they mention any injuries on the form, pull up his medical history answers,
  what dietary needs did they give, is her consent on file, read back what she wrote, show the latest form submissions,
  what did the parents say on the enrolment form, which emergency contact did he give, has she done her waiver,
  what did he write on the health form, does she have any allergies on her form, show me the answers they gave,
  did the new patient complete the intake, let me read his consultation form, who has returned the consent,
  what conditions did she declare, did he tick the box about heart problems, what level did they say they play at,
  check whether her paperwork is in, any responses to the survey, what did the guest say about dietary requirements,
  did she say she was pregnant, see his completed questionnaire, when did he sign the disclaimer]

forms.submit: [enter her answers, log his signed waiver, "she's just signed the consent, record it", type up this paper intake form,
  fill out the questionnaire on his behalf, save these answers for the patient,
  "he says no injuries and no medication, put that on the form", submit the form for her, here are the replies from the clipboard,
  mark the disclaimer as signed, complete the check-in form with these details, key in the consultation card,
  file the parent's permission slip, record her answers to the intake, "he's signed the waiver, log it",
  fill the form in for this patient, put down that she answered no to everything, "I've got his questionnaire here, add it",
  enter the consent she just gave, save his health declaration, "she did the form over the phone, here's what she said",
  input these responses, tick yes for the waiver for him, add this completed form to her file,
  send in the questionnaire for the new member, take down his medical history for the intake, "she handed in her paperwork, put it in",
  do the registration form for them, store the guest's answers]
