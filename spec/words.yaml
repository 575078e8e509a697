# Each kind of thing, with the words for such things in every trade. Search for a capability
# takes them alike, so a phrasing about yoga also teaches it about spin.

class: [class, session, workshop, yoga, pilates, spin, spinning, zumba, barre, hiit, bootcamp, circuits, crossfit, aerobics, aqua,
  boxing, boxfit, kickboxing, bodypump, vinyasa, yin, hatha, meditation, reformer, salsa, ballet, dance, squad, ensemble, choir, band,
  orchestra, masterclass, course, camp, seminar]
service: [service, treatment, haircut, cut, trim, fade, shave, beard, colour, color, highlights, balayage, perm, blowdry, blowout,
  keratin, manicure, pedicure, mani, pedi, nails, lashes, brows, wax, waxing, massage, facial, scrub, peel, wrap, reflexology,
  aromatherapy, acupuncture, consultation, consult, checkup, assessment, vaccination, lesson, tuition, brunch, tasting, package]
booking: [booking, reservation, appointment, appt, visit, stay, slot]
staff: [staff, employee, stylist, barber, hairdresser, colourist, therapist, masseur, masseuse, beautician, coach, trainer, pro,
  instructor, teacher, tutor, doctor, dr, physio, physiotherapist, nurse, dentist, hygienist, practitioner, chef, waiter, receptionist,
  apprentice]
customer: [customer, client, guest, patient, member, student, pupil, diner, player, regular, parent]
resource: [court, room, table, chair, suite, bedroom, cabin, booth, bed, sauna, pool, lane, pitch, bay, tub, station, machine, terrace]
location: [location, branch, site, venue, premises, outlet, shop, salon, clinic, gym, studio, club, restaurant, hotel, spa, school,
  barbershop]
form: [form, waiver, questionnaire, intake, consent, disclaimer, survey, declaration, paperwork, parq]
bill: [bill, invoice, tab, order, receipt, balance, folio]
setup: [setup, config, configuration, settings, yaml, json, document, file]
message: [email, mail, message, text, reminder, confirmation, notification]
