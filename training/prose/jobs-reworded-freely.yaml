# Model-written, to train on. `domain` only picks the filler of the dev wording that stands around a scenario.
scenarios:
- id: b-01
  domain: logistics
  language: en
  action_kind: book
  tier: T1
  rivals:
  - text: The leads still haven't got the sword fight right, so please book the rehearsal studio for them on Monday evening.
    ladder:
    - Our two stars need somewhere to practise their duel after dark at the start of the week; reserve it.
    - Hold a room Mon night so the principals can drill the stage combat.
    - Find the main actors a space to polish their fencing scene.
  - text: Several deaf patrons have asked about the Saturday matinee. Could you book a sign language interpreter for that performance?
    ladder:
    - Engage someone to make the weekend afternoon show accessible to people who can't hear.
    - 'Signer wanted, Sat daytime house: please arrange.'
    - Line up a person to relay the dialogue by hand for our hard-of-hearing audience.
  - text: The grand in the pit has gone flat since the heating came on. Book a tuner before opening night, please.
    ladder:
    - Get a technician in to bring the orchestra's piano back to pitch ahead of the premiere.
    - Keyboard sounds sour; schedule a fix prior to first show.
    - Have somebody come and set the ivories right before the run begins.
  - text: We take the production to Harlow Bay next month and the scenery won't fit in our van, so book a lorry.
    ladder:
    - Hire a big truck to carry the set when the play goes on tour.
    - Reserve haulage for flats and backdrops, out-of-town dates.
    - Sort out a heavy vehicle so the stage decor can travel with us.
- id: b-02
  domain: retail
  language: en
  action_kind: pay
  tier: T1
  rivals:
  - text: The skipper of the Marigold landed her crab on Monday and is still waiting for the money. Please pay her $1,500 today.
    ladder:
    - Settle up with the Marigold's captain, fifteen hundred dollars, for the shellfish brought ashore early this week.
    - 'Crustacean catch off Marigold: remit 1.5k.'
    - Send the boat Marigold what she earned from her clawed haul.
  - text: Please pay the Marigold $900 for Monday's mackerel, since the auction has cleared and the crew want their shares.
    ladder:
    - Now the sale is through, nine hundred dollars should go to Marigold for her striped oily fish.
    - 'Marigold, finfish landing: remit 0.9k.'
    - Square up with the boat Marigold over the mackerel she brought in.
  - text: The Petrel's crab was weighed on Monday and came to $900. Can you pay it before she sails again?
    ladder:
    - Get nine hundred dollars to Petrel for her shellfish while she's still in port.
    - 'Crustacean catch off Petrel: remit ahead of departure.'
    - Don't let the Petrel put to sea without the money for her clawed haul.
  - text: We owe the Petrel $1,500 for the mackerel she landed on Monday, and her owner has rung twice. Please pay it.
    ladder:
    - Petrel's proprietor keeps chasing fifteen hundred dollars for those striped oily fish; settle up.
    - 'Finfish landing, Petrel: remit 1.5k.'
    - Clear our debt to the boat Petrel over her mackerel.
- id: b-03
  domain: software-operations
  language: en
  action_kind: update_record
  tier: T2
  rivals:
  - text: Our Mill Street pharmacy now stays open until nine on weekdays, so please update its hours in the branch directory.
    ladder:
    - Amend the store list to show the Mill Street chemist shutting at 21:00, Monday to Friday.
    - Later closing on working days at Mill St; fix the entry.
    - Make the listing reflect that one shop's longer evening trading.
  - text: I counted the hay fever tablets this morning and there are only 48 boxes, not 60. Please correct the stock record.
    ladder:
    - Inventory overstates the antihistamines by a dozen packs; put it right.
    - 'Allergy pills: knock twelve off the on-hand figure.'
    - Bring the tally of pollen remedies down to what's really on the shelf.
  - text: Nadia Verrell passed her final exam last week. Please change her job title from trainee to pharmacist in the staff system.
    ladder:
    - Ms Verrell has qualified, so her personnel file should stop calling her a learner.
    - 'HR entry, Nadia: mark as fully licensed.'
    - Have our newly certified colleague's profile show her promotion.
  - text: The vaccine fridge was serviced yesterday and passed, so please put the new service date in the equipment register.
    ladder:
    - Show in the asset log that the cooler holding the jabs had its check-up a day ago.
    - 'Immunisation chiller: refresh last-maintained field.'
    - Bring the upkeep history of the cold cabinet for shots up to date.
- id: b-04
  domain: human-resources
  language: en
  action_kind: change_configuration
  tier: T0
  rivals:
  - text: Commuters keep getting charged for going slightly over. Please raise the free ride time for annual members to 45 minutes.
    ladder:
    - Let yearly subscribers pedal three quarters of an hour before any fee starts.
    - 'Twelve-month pass: lengthen the no-cost window.'
    - Set things so our year-round regulars can stay out longer without paying.
  - text: Tourists on day passes say they feel rushed, so please raise their free ride time to 45 minutes in the app.
    ladder:
    - Let visitors with a 24-hour ticket pedal three quarters of an hour before any fee starts.
    - 'One-off users: lengthen the no-cost window.'
    - Set things so casual customers can stay out longer without paying.
  - text: Annual members often bring a friend along. Please change the app so they can unlock two bikes at once.
    ladder:
    - Allow yearly subscribers to take out a pair of cycles simultaneously.
    - 'Twelve-month pass: enable a second concurrent hire.'
    - Set things so our year-round regulars can borrow an extra set of wheels for a companion.
  - text: Couples visiting for the weekend hate making separate accounts, so let day passes unlock two bikes at once.
    ladder:
    - Allow a 24-hour ticket to release a pair of cycles simultaneously.
    - 'One-off users: enable a second concurrent hire.'
    - Set things so casual customers can borrow an extra set of wheels for a companion.
- id: b-05
  domain: accounting
  language: en
  action_kind: send
  tier: T1
  rivals:
  - text: Mrs Oduya needs her translated birth certificate for an appointment on Friday, so please email it to her today.
    ladder:
    - Get the English version of the paper showing when and where she was born into our client's inbox by tonight.
    - 'Oduya: dispatch finished civil registry document.'
    - Let the lady have our rendering of the proof of her birth.
  - text: The dishwasher manufacturer wants to know what their manual would cost in Polish. Please send them our quote.
    ladder:
    - Tell the appliance maker our price for putting its instructions into the language of Warsaw.
    - Estimate out to white-goods client, user guide job.
    - Write to the kitchen machine firm with what we'd charge for their handbook.
  - text: Our Japanese freelancer is two days late with the patent and hasn't said why. Please send him a polite reminder.
    ladder:
    - Gently nudge the contractor who still owes us the invention filing.
    - Chase overdue IP job with outside linguist, nicely.
    - Drop a courteous line to the translator running behind on the inventor's claims.
  - text: Everyone who applied for the proofreader job should hear from us this week, so send them the sample test.
    ladder:
    - Mail the trial exercise to all candidates for the text-checking vacancy.
    - Assessment out to would-be copy correctors.
    - Make sure those hoping to be hired receive their audition piece.
- id: b-06
  domain: marketing
  language: en
  action_kind: share
  tier: T1
  rivals:
  - text: The visiting vet wants to prepare before her rounds, so please share the giraffes' feeding logs with her.
    ladder:
    - Let the animal doctor see what our tallest residents have been eating.
    - 'Long-necks'' diet diary: open to the veterinarian.'
    - Give the clinician access to the giraffe meal history.
  - text: Please share the penguins' feeding logs with the visiting vet, because two of them have been off their fish.
    ladder:
    - Let the animal doctor see what our flightless seabirds have been eating.
    - 'Antarctic colony''s diet diary: open to the veterinarian.'
    - Give the clinician access to the meal history of the tuxedoed waddlers.
  - text: The university student is writing her thesis on sleep. Could you share the giraffes' night camera footage with her?
    ladder:
    - Let the young researcher watch the after-dark videos of our tallest residents.
    - 'Long-necks'' nocturnal recordings: open to the degree candidate.'
    - Give the campus scholar access to film of the giraffe house in the small hours.
  - text: Please share the penguins' night camera footage with the university student, who is studying how they guard their nests.
    ladder:
    - Let the young researcher watch the after-dark videos of our flightless seabirds.
    - 'Antarctic colony''s nocturnal recordings: open to the degree candidate.'
    - Give the campus scholar access to film of the tuxedoed waddlers in the small hours.
- id: b-07
  domain: property-management
  language: en
  action_kind: take_note
  tier: T3
  rivals:
  - text: Make a note that the backup generator took forty seconds to start in today's test, as I want to raise it on Monday.
    ladder:
    - Jot down how slowly the standby diesel kicked in during the drill.
    - 'For the pad: emergency power lagged, two thirds of a minute.'
    - Write a reminder about our fallback electricity being sluggish to wake.
  - text: Please note that aisle six is running three degrees warmer than the rest of the hall, so we remember to check airflow.
    ladder:
    - Jot down that one row of racks is hotter than its neighbours.
    - 'For the pad: heat spot among the cabinets.'
    - Write a reminder about the uneven temperature on the server floor.
  - text: The fibre installer said on the phone that he can't come until after Easter. Note that down for me, please.
    ladder:
    - Record that the optical cabling visit slips past the spring holiday.
    - 'For the pad: network line fitter delayed.'
    - Write a reminder that the man bringing our new connection will be late.
  - text: Can you note that we're down to the last few visitor lanyards at reception? I'll forget by the time I order supplies.
    ladder:
    - Jot down that the front desk has almost no neck straps left for guests.
    - 'For the pad: lobby badge cords running low.'
    - Write a reminder about the shortage of ribbons outsiders wear their passes on.
- id: b-08
  domain: business-travel
  language: en
  action_kind: update_record
  tier: T2
  rivals:
  - text: The bride's mother rang to say more cousins are coming. Please change the Ashby wedding's guest count to 120.
    ladder:
    - Put ten dozen diners on the file for the Ashby nuptials.
    - Ashby headcount up; amend.
    - Make our entry show the Ashbys' bigger crowd.
  - text: Please change the Corwin wedding's guest count to 120, as a whole branch of the family can no longer travel.
    ladder:
    - Put ten dozen diners on the file for the Corwin nuptials.
    - Corwin headcount down; amend.
    - Make our entry show the Corwins' smaller crowd.
  - text: After the tasting, the Ashby couple decided on salmon instead of lamb. Please update the main course on their order.
    ladder:
    - On the Ashby file, swap the meat for fish.
    - Ashby entree now seafood; amend.
    - Make our entry show the Ashbys' change of heart about what's on the plate.
  - text: The Corwins think lamb is too heavy for July, so please update their wedding order to salmon for the main course.
    ladder:
    - On the Corwin file, swap the meat for fish.
    - Corwin entree now seafood; amend.
    - Make our entry show the Corwins' lighter choice of dish.
- id: b-09
  domain: customer-support
  language: en
  action_kind: book
  tier: T1
  rivals:
  - text: Tomas has finally mastered parallel parking, so please book his practical test for the first free date in June.
    ladder:
    - Get Tomas the earliest road exam going in the sixth month.
    - Reserve examiner slot, behind the wheel, early summer.
    - Put our pupil down for his on-the-street licence assessment.
  - text: The clutch on the blue hatchback is slipping and learners keep noticing. Book it into the garage this week, please.
    ladder:
    - Arrange for a mechanic to look at the small tuition car's transmission trouble.
    - 'Workshop slot needed: dodgy left pedal.'
    - Get the vehicle that won't hold its drive an appointment for repair.
  - text: Twelve people have signed up for the theory class, too many for our office. Please book the library's meeting room.
    ladder:
    - Reserve space at the book-lending place for a dozen pupils learning the rules of the road.
    - Bigger venue needed, highway code lesson.
    - Secure somewhere roomy to teach the written-exam group.
  - text: Our instructors' first aid certificates expire in the autumn, so could you book all three onto a refresher course?
    ladder:
    - Enrol the teaching trio in a repeat of their emergency care training.
    - 'Staff CPR and bandaging renewal: reserve places.'
    - Sign the tutors up to brush up their lifesaving skills.
- id: b-10
  domain: procurement
  language: en
  action_kind: delete
  tier: T1
  rivals:
  - text: Mr Halloran has lost a lot of weight, so please delete his old jacket measurements before someone cuts from them.
    ladder:
    - Wipe the outdated chest and sleeve figures we hold for Halloran.
    - 'Halloran, upper-body sizing: purge.'
    - Get rid of the stale numbers for Halloran's blazer.
  - text: Please delete Mr Halloran's old trouser measurements. We took fresh ones yesterday and having both is confusing the workroom.
    ladder:
    - Wipe the outdated waist and inseam figures we hold for Halloran.
    - 'Halloran, lower-body sizing: purge.'
    - Get rid of the stale numbers for Halloran's slacks.
  - text: The jacket measurements on Mr Pemberton's card are from ten years ago and no use now. Please delete them.
    ladder:
    - Wipe the decade-old chest and sleeve figures we hold for Pemberton.
    - 'Pemberton, upper-body sizing: purge.'
    - Get rid of the stale numbers for Pemberton's blazer.
  - text: Our apprentice wrote Mr Pemberton's trouser measurements in the wrong units, so delete them and we'll take them again.
    ladder:
    - Wipe the botched waist and inseam figures we hold for Pemberton.
    - 'Pemberton, lower-body sizing: purge.'
    - Get rid of the faulty numbers for Pemberton's slacks.
- id: b-11
  domain: manufacturing
  language: en
  action_kind: pay
  tier: T1
  rivals:
  - text: The de-icing fluid was delivered last week and the supplier won't send more until we pay. Please pay the $6,000.
    ladder:
    - Settle the six-grand bill for the spray that keeps frost off wings.
    - 'Aircraft antifreeze: remit 6k.'
    - Clear what we owe on the winter glycol.
  - text: Ines bought her own ear defenders because stores had run out. Please pay her back the $45 this week.
    ladder:
    - Reimburse our colleague for the hearing protection she funded herself.
    - 'Out-of-pocket noise muffs: refund staff member.'
    - Make Ines whole for the gear that shuts out the engine roar.
  - text: One of our baggage carts crushed a passenger's suitcase on Sunday, and we agreed $200 in compensation. Please pay it.
    ladder:
    - Give the traveller whose luggage we flattened the two hundred dollars promised.
    - 'Wrecked bag claim: remit.'
    - Make good the flyer's loss over that mangled case.
  - text: The monthly rent on the pushback tug is due tomorrow and there's a late fee, so please pay it today.
    ladder:
    - Settle the lease instalment for the tractor that shoves planes off the gate.
    - 'Aircraft towing vehicle hire: remit now.'
    - Cover this period's charge on the borrowed machine that reverses jets.
- id: b-12
  domain: event-planning
  language: en
  action_kind: change_permissions
  tier: T0
  rivals:
  - text: Priya is covering the sports desk this weekend, so please give her permission to publish stories in that section.
    ladder:
    - Let Priya put match reports live by herself.
    - 'Games and athletics pages: release rights for Priya.'
    - Enable Priya to push scores coverage out to readers.
  - text: Please give Priya permission to publish in the business section, since its editor is away and stories are piling up.
    ladder:
    - Let Priya put company and market reports live by herself.
    - 'Finance pages: release rights for Priya.'
    - Enable Priya to push economic coverage out to readers.
  - text: Reader comments under the sports stories get rowdy on derby day. Please give Anton permission to moderate them.
    ladder:
    - Let Anton approve or hide what fans post below match reports.
    - 'Games and athletics threads: mod rights for Anton.'
    - Enable Anton to police the supporters' discussion.
  - text: Spam is flooding the comments in the business section, so please give Anton permission to moderate there too.
    ladder:
    - Let Anton approve or hide what people post below company and market reports.
    - 'Finance threads: mod rights for Anton.'
    - Enable Anton to police the discussion under economic coverage.
- id: b-13
  domain: logistics
  language: en
  action_kind: share
  tier: T1
  rivals:
  - text: The insurers need to revalue the coin collection before renewal, so please share its catalogue with them this week.
    ladder:
    - Let the underwriters view our inventory of antique money.
    - 'Numismatic holdings list: open to cover provider.'
    - Give the firm that carries our risk a look at what old currency we own.
  - text: A primary teacher is bringing her class on Thursday. Could you share the dinosaur worksheets with her beforehand?
    ladder:
    - Let the visiting schoolmistress have the link to our prehistoric reptile activities.
    - 'Kids'' fossil exercises: open to trip leader.'
    - Give the educator access to the T. rex puzzles for her pupils.
  - text: Please share the east wing floor plans with the lighting designer, who can't start on the new gallery without them.
    ladder:
    - Let the person planning the lamps see the drawings of that side of the building.
    - 'Room layouts: open to illumination consultant.'
    - Give our spotlight specialist access to the blueprints.
  - text: The trustees meet next week and asked how summer went, so please share the visitor numbers dashboard with them.
    ladder:
    - Let the board see how many people came through the doors in the warm months.
    - 'Footfall charts: open to governors.'
    - Give those who oversee the museum access to attendance statistics.
- id: b-14
  domain: retail
  language: en
  action_kind: send
  tier: T1
  rivals:
  - text: The restaurants on our trade list should hear first that the new rosé is ready. Please send them the price sheet.
    ladder:
    - Tell the dining establishments we supply what this year's pink wine costs.
    - Blush tariff out to bistros.
    - Mail our eatery customers the rates for the salmon-coloured bottles.
  - text: Please send the wine club members the price sheet for the new rosé, as several have already asked about it.
    ladder:
    - Tell our private subscribers what this year's pink bottles cost.
    - Blush tariff out to the loyalty circle.
    - Mail the individuals enrolled with us the rates for the salmon-coloured vintage.
  - text: We're opening the sparkling on the twelfth and want sommeliers there, so send the restaurants an invitation to the tasting.
    ladder:
    - Ask the dining establishments we supply to come and try our fizz.
    - Bubbly sampling invite out to bistros.
    - Write to our eatery customers, welcoming them over for a sip of the effervescent stuff.
  - text: There are still seats at the sparkling tasting on the twelfth. Please send an invitation to the wine club members.
    ladder:
    - Ask our private subscribers to come and try the fizz.
    - Bubbly sampling invite out to the loyalty circle.
    - Write to the individuals enrolled with us, welcoming them over for a sip of the effervescent stuff.
- id: b-15
  domain: software-operations
  language: en
  action_kind: update_record
  tier: T2
  rivals:
  - text: The Lindqvist family moved across town last month and our letters keep coming back. Please update their address.
    ladder:
    - Put the Lindqvists' new home on file so post reaches them.
    - 'Relocated household: amend mailing details.'
    - Correct where we think those patrons live.
  - text: The missing atlas turned up behind the radiator, so please change its status from lost to available in the catalogue.
    ladder:
    - Show the book of maps as borrowable again, now it's been found.
    - 'Recovered cartography volume: mark on shelf.'
    - Make the system reflect that our strayed collection of charts is back.
  - text: Someone entered the author of The Salt Orchard as Marrow, but it's Morrow. Could you correct the record?
    ladder:
    - Fix the misspelt writer on that novel's entry.
    - Typo in novelist's surname; amend.
    - Put right the wrong vowel in the name of whoever penned the story.
  - text: Toddler story time has moved from Tuesday to Wednesday because of staffing. Please update the events calendar entry.
    ladder:
    - Show the read-aloud for little ones a day later in our listings.
    - Preschool tales session now midweek; amend.
    - Make the what's-on page reflect the shifted slot for tots.
- id: b-16
  domain: human-resources
  language: en
  action_kind: book
  tier: T1
  rivals:
  - text: The beginners arriving on Saturday have never been on snow, so please book them an instructor for the morning.
    ladder:
    - Reserve a ski teacher before lunch for the weekend's first-timers.
    - 'Novices, Sat a.m.: arrange coach.'
    - Line up tuition early in the day for the people new to the slopes.
  - text: Please book an instructor for the advanced group on Saturday morning, because they want to work on moguls.
    ladder:
    - Reserve a ski teacher before lunch for the weekend's experts.
    - 'Seasoned party, Sat a.m.: arrange coach.'
    - Line up tuition early in the day for the old hands.
  - text: The beginners will be exhausted by Sunday afternoon and have a train to catch. Book them a minibus to the station.
    ladder:
    - Reserve a shuttle taking the first-timers to the railway as the weekend ends.
    - 'Novices, Sun p.m.: arrange transfer.'
    - Line up a ride for the people new to the slopes when they leave.
  - text: The advanced group checks out on Sunday afternoon with a lot of gear, so book a minibus to the station.
    ladder:
    - Reserve a shuttle taking the experts to the railway as the weekend ends.
    - 'Seasoned party, Sun p.m.: arrange transfer.'
    - Line up a ride for the old hands when they leave.
- id: b-17
  domain: accounting
  language: en
  action_kind: delete
  tier: T1
  rivals:
  - text: We stopped selling the pumpkin loaf in November but customers still try to order it. Please delete it from the website.
    ladder:
    - Take the discontinued squash bread off our online shop.
    - 'Autumn gourd bake: remove listing.'
    - Get rid of the web page for that Halloween-season product.
  - text: The café's standing order for croissants got entered twice and we nearly baked double. Please delete the duplicate.
    ladder:
    - Remove the second copy of the coffee shop's recurring pastry request.
    - 'Repeated crescent roll subscription: purge one.'
    - Get rid of the extra entry for the espresso bar's regular buttery delivery.
  - text: The tablet by the ovens is full, so please delete the blurry birthday cake photos from last year.
    ladder:
    - Free up the kitchen device by erasing out-of-focus pictures of celebration bakes.
    - 'Fuzzy gateau snaps: purge.'
    - Get rid of the unsharp images of our iced party creations.
  - text: We filled the night baker job months ago and shouldn't keep people's details. Please delete the unsuccessful applications.
    ladder:
    - Erase the CVs of those we turned down for the overnight post.
    - 'Rejected candidates'' files: purge.'
    - Get rid of the paperwork from jobseekers who weren't hired.
- id: b-18
  domain: marketing
  language: en
  action_kind: take_note
  tier: T3
  rivals:
  - text: Please note that Biscuit the spaniel wouldn't touch his breakfast today, so I can mention it when his owner rings.
    ladder:
    - Jot down that the floppy-eared dog skipped his morning meal.
    - 'For the pad: Biscuit, no appetite.'
    - Write a reminder about our canine boarder leaving his bowl full.
  - text: Make a note that Biscuit the spaniel keeps getting his gate open, because the evening shift needs to watch him.
    ladder:
    - Jot down that the floppy-eared dog has learned to work the latch.
    - 'For the pad: Biscuit, escape artist.'
    - Write a reminder about our canine boarder letting himself out.
  - text: Clover the tabby left all her breakfast this morning. Please note it in case it happens again tomorrow.
    ladder:
    - Jot down that the striped cat skipped her first meal.
    - 'For the pad: Clover, no appetite.'
    - Write a reminder about our feline boarder leaving her bowl full.
  - text: I found Clover the tabby in the corridor with her gate open again. Could you make a note of that?
    ladder:
    - Jot down that the striped cat has learned to work the latch.
    - 'For the pad: Clover, escape artist.'
    - Write a reminder about our feline boarder letting herself out.
- id: b-19
  domain: property-management
  language: en
  action_kind: change_policy
  tier: T0
  rivals:
  - text: Too many people reserve a spin class and never turn up. Change the policy so no-shows are charged five dollars.
    ladder:
    - Make it a rule that skipping a cycling session you signed up for costs a fiver.
    - 'New terms: small penalty for unused bike places.'
    - From now on, fine members who leave their saddle empty.
  - text: Parents keep asking, so please lower the minimum age for the weights room from eighteen to sixteen in our rules.
    ladder:
    - Let teenagers start lifting two years sooner under club policy.
    - 'New terms: barbells open to older minors.'
    - From now on, admit younger people to the strength area.
  - text: Members who get injured shouldn't lose money. Please change the policy to let them freeze their membership for three months.
    ladder:
    - Make it a rule that anyone hurt may pause their subscription for a quarter.
    - 'New terms: ninety-day dues holiday while recovering.'
    - From now on, allow people nursing a sprain to put fees on hold.
  - text: We've had complaints about filming, so please amend the house rules to ban tripods everywhere on the gym floor.
    ladder:
    - Make it policy that camera stands aren't allowed where people exercise.
    - 'New terms: no three-legged video rigs.'
    - From now on, forbid setting up mounts to record workouts.
- id: b-20
  domain: business-travel
  language: en
  action_kind: pay
  tier: T1
  rivals:
  - text: The cellist who stepped in for the spring concert hasn't had her fee yet. Please pay her the $400 today.
    ladder:
    - Give our substitute on the cello four hundred dollars for playing in April.
    - 'Low-strings deputy, performance money: remit.'
    - Settle what the stand-in with the bow earned on stage.
  - text: Please pay the cellist's $400 travel expenses for the spring concert, as she bought a second seat for her instrument.
    ladder:
    - Reimburse our substitute on the cello four hundred dollars for getting here in April.
    - 'Low-strings deputy, fares: remit.'
    - Cover what the stand-in with the bow spent on the journey.
  - text: We still owe the guest trumpeter his $400 fee for the spring concert, and his agent is asking. Please pay it.
    ladder:
    - Give the visiting brass player four hundred dollars for appearing in April.
    - 'Trumpet soloist, performance money: remit.'
    - Settle what the man with the valved horn earned on stage.
  - text: The guest trumpeter has handed in $400 of train tickets from the spring concert. Could you pay him back?
    ladder:
    - Reimburse the visiting brass player four hundred dollars for getting here in April.
    - 'Trumpet soloist, fares: remit.'
    - Cover what the man with the valved horn spent on the journey.
- id: b-21
  domain: customer-support
  language: en
  action_kind: update_record
  tier: T2
  rivals:
  - text: The couple in room 14 love it here and are staying two more nights. Please update their departure date.
    ladder:
    - Show the pair in fourteen as leaving forty-eight hours later.
    - 'Extended visit: amend checkout.'
    - Make the register reflect that those two guests are lingering.
  - text: The shower in the attic suite is leaking through the ceiling, so please mark the room out of order.
    ladder:
    - Flag our top-floor accommodation as unusable because of dripping plumbing.
    - 'Loft unit, water fault: set status unavailable.'
    - Make the system show nobody can sleep under the roof for now.
  - text: Dr Amsel says feathers make her sneeze. Please add to her guest profile that she needs foam pillows.
    ladder:
    - Put on the doctor's file that her bedding must be free of down.
    - 'Amsel preferences: synthetic headrests only.'
    - Make our regular's entry reflect her allergy to plumage.
  - text: A bottle of champagne was put on the wrong bill last night. Please move it to the Fenwick account.
    ladder:
    - Reassign yesterday evening's misposted fizz to the Fenwicks' tab.
    - 'Bubbly charge: transfer to correct folio.'
    - Make the ledger show who really ordered the sparkling wine.
- id: b-22
  domain: procurement
  language: en
  action_kind: send
  tier: T1
  rivals:
  - text: High winds have cancelled tomorrow's dawn sailing to Skerra, so please text the foot passengers who are booked on it.
    ladder:
    - Tell those travelling without a vehicle that gales have scrapped the first boat.
    - 'Walk-ons: message that the early crossing is off.'
    - Let pedestrians know the daybreak ferry won't run.
  - text: Please text the lorry drivers booked on tomorrow's dawn sailing to Skerra to say it's cancelled because of high winds.
    ladder:
    - Tell the hauliers that gales have scrapped the first boat.
    - 'Freight customers: message that the early crossing is off.'
    - Let truckers know the daybreak ferry won't run.
  - text: Tonight's last sailing to Skerra will leave an hour late because of the tide. Please text the foot passengers.
    ladder:
    - Tell those travelling without a vehicle that low water holds the final boat back sixty minutes.
    - 'Walk-ons: message that the evening crossing is delayed.'
    - Let pedestrians know the day's closing ferry is behind schedule.
  - text: The lorry drivers need to plan their rest breaks, so text them that tonight's last sailing is an hour late.
    ladder:
    - Tell the hauliers the final boat is held back sixty minutes.
    - 'Freight customers: message that the evening crossing is delayed.'
    - Let truckers know the day's closing ferry is behind schedule.
- id: b-23
  domain: manufacturing
  language: en
  action_kind: book
  tier: T1
  rivals:
  - text: The main mirror is dusty enough to affect our images, so please book the optics cleaners for the next full moon.
    ladder:
    - Schedule specialists to wash the telescope's big reflector when the sky is too bright to work.
    - 'Primary glass grimy: arrange a scrub.'
    - Get a crew in to make our light-gathering surface spotless.
  - text: Dr Okafor is presenting her comet results in Lisbon in May. Could you book her flights before prices go up?
    ladder:
    - Get our astronomer plane seats to Portugal for her talk.
    - 'Okafor conference trip: reserve air travel.'
    - Arrange for the scientist to jet off and speak about her icy wanderers.
  - text: We expect three hundred people for the meteor shower and have nothing to feed them. Please book a food truck.
    ladder:
    - Hire a mobile kitchen for the shooting-star crowd.
    - 'Public viewing night: arrange snack van.'
    - Line up catering on wheels for our skywatching visitors.
  - text: The road up to the dome gets blocked every January, so please book a snowplough contractor for the winter.
    ladder:
    - Engage someone to keep the summit approach clear of drifts in the cold months.
    - 'Mountain access: reserve seasonal ploughing.'
    - Line up a firm to dig out our driveway after blizzards.
- id: b-24
  domain: event-planning
  language: en
  action_kind: update_record
  tier: T2
  rivals:
  - text: Hilda has taken over plot 7 from her neighbour, so please put her down as the tenant in the allotment register.
    ladder:
    - Show the seventh patch as now rented by Hilda.
    - 'Garden no. seven: amend holder''s name.'
    - Make the books reflect who has newly started digging bed 7.
  - text: Plot 11 has gone to Hilda now that the Brannocks have moved away. Please update the tenant in the register.
    ladder:
    - Show the eleventh patch as now rented by Hilda.
    - 'Garden no. eleven: amend holder''s name.'
    - Make the books reflect who has newly started digging bed 11.
  - text: We remeasured plot 7 after the hedge came out and it's 150 square metres. Please correct its size in the register.
    ladder:
    - Show the seventh patch with its freshly surveyed area.
    - 'Garden no. seven: amend dimensions.'
    - Make the books reflect how much ground bed 7 really covers.
  - text: The new path took a strip off plot 11, so please change its size to 150 square metres in the register.
    ladder:
    - Show the eleventh patch with its reduced area.
    - 'Garden no. eleven: amend dimensions.'
    - Make the books reflect how much ground bed 11 really covers.
- id: b-25
  domain: logistics
  language: en
  action_kind: pay
  tier: T1
  rivals:
  - text: The tulip grower gives us a discount if we settle within ten days, so please pay his invoice this afternoon.
    ladder:
    - Get the money to our Dutch bulb-flower farmer while the early-bird reduction holds.
    - 'Spring stems supplier: remit promptly for rebate.'
    - Clear the tulip bill in time to save a little.
  - text: Mrs Dace's anniversary bouquet arrived wilted and she is very upset. Please refund the full $80 to her card.
    ladder:
    - Give the customer whose flowers turned up drooping all her money back.
    - 'Limp arrangement complaint: repay eighty dollars.'
    - Reimburse the lady let down by half-dead blooms.
  - text: Our driver got a parking ticket outside the hospital while delivering. Please pay it before the amount doubles.
    ladder:
    - Settle the fine for leaving the van where it shouldn't have been.
    - 'Traffic warden''s penalty: remit soon.'
    - Clear what the council wants for our badly placed vehicle.
  - text: The man who repainted our shop sign finished on Friday and did a lovely job. Please pay him his $350.
    ladder:
    - Settle up with the craftsman who redid the lettering over the door.
    - 'Fascia artwork: remit three-fifty.'
    - Give the decorator his due for freshening the name on our storefront.
- id: b-26
  domain: retail
  language: en
  action_kind: share
  tier: T1
  rivals:
  - text: The structural engineer needs to check the foundations, so please share the soil survey for the school project with her.
    ladder:
    - Let the person calculating loads see the ground study for the classroom building.
    - 'Geotechnical findings, education job: open to engineer.'
    - Give our stability expert access to what lies beneath the pupils' future site.
  - text: Please share the soil survey for the clinic project with the structural engineer, since there may be clay under it.
    ladder:
    - Let the person calculating loads see the ground study for the health centre.
    - 'Geotechnical findings, medical job: open to engineer.'
    - Give our stability expert access to what lies beneath the doctors' future site.
  - text: The planning officer wants to see how the school will look from the street. Please share the renderings with him.
    ladder:
    - Let the council official view our pictures of the finished classroom building.
    - 'Visuals, education job: open to local authority.'
    - Give the town hall access to artist's impressions of where the pupils will learn.
  - text: Neighbours have objected to the clinic's height, so please share the renderings with the planning officer before the hearing.
    ladder:
    - Let the council official view our pictures of the finished health centre.
    - 'Visuals, medical job: open to local authority.'
    - Give the town hall access to artist's impressions of where the doctors will work.
- id: b-27
  domain: software-operations
  language: en
  action_kind: take_note
  tier: T3
  rivals:
  - text: Note down that the seller of the longcase clock won't accept less than $2,000, so I remember at the sale.
    ladder:
    - Record the owner's floor of two grand on the tall timepiece.
    - 'For the pad: grandfather ticker, reserve 2k.'
    - Write a reminder of the lowest bid that can win the standing pendulum piece.
  - text: I spotted a hairline crack under the blue vase while unpacking it. Please make a note for the condition report.
    ladder:
    - Jot down the faint fracture in the base of that porcelain vessel.
    - 'For the pad: ceramic lot slightly damaged.'
    - Write a reminder that the china flower holder isn't flawless.
  - text: A caller thinks the harbour painting once hung in her grandfather's hotel. Could you note that for our research?
    ladder:
    - Jot down the phoned-in tip about where the port scene used to be displayed.
    - 'For the pad: provenance lead, maritime canvas.'
    - Write a reminder about a possible past home of the picture with boats.
  - text: People at the back couldn't hear the auctioneer on Saturday. Make a note so we bring it up at the team meeting.
    ladder:
    - Jot down that the rostrum's voice didn't carry to the rear rows.
    - 'For the pad: saleroom sound too weak.'
    - Write a reminder about distant bidders straining their ears.
- id: b-28
  domain: human-resources
  language: en
  action_kind: change_configuration
  tier: T0
  rivals:
  - text: The orchids are getting chilled before dawn, so please set the night temperature in their glasshouse to 18 degrees.
    ladder:
    - Have the heating hold eighteen Celsius after dark for the exotic blooms.
    - 'Orchid bay: raise overnight thermostat.'
    - Adjust the controls so our tropical flowers stay warmer while we sleep.
  - text: Please set the night temperature in the tomato glasshouse to 18 degrees, as the fruit is ripening too slowly.
    ladder:
    - Have the heating hold eighteen Celsius after dark for the red salad crop.
    - 'Tomato bay: raise overnight thermostat.'
    - Adjust the controls so our vine vegetables stay warmer while we sleep.
  - text: The orchids' roots are drying out by lunchtime. Please set the misters in their glasshouse to run every half hour.
    ladder:
    - Have the exotic blooms sprayed at thirty-minute intervals.
    - 'Orchid bay: fogging twice hourly.'
    - Adjust the controls so our tropical flowers get dampened more often.
  - text: The tomato seedlings are wilting in this heat, so set the misters in their glasshouse to run every half hour.
    ladder:
    - Have the young red salad crop sprayed at thirty-minute intervals.
    - 'Tomato bay: fogging twice hourly.'
    - Adjust the controls so our vine vegetables get dampened more often.
- id: b-29
  domain: accounting
  language: en
  action_kind: send
  tier: T1
  rivals:
  - text: The winner of yesterday's breakfast quiz hasn't received anything yet. Please email her the concert tickets today.
    ladder:
    - Get the gig passes to the listener who came top in our morning contest.
    - Prize out to trivia champion.
    - Deliver the reward to the woman who answered best on air.
  - text: The mayor is on the show on Thursday and her office wants no surprises, so send them the interview topics.
    ladder:
    - Tell city hall what we plan to ask its leader.
    - Question outline out to civic chief's staff.
    - Brief the top local politician's aides on what the conversation will cover.
  - text: The mattress shop has to approve its new jingle before we air it. Please send them the audio file.
    ladder:
    - Get the advertising tune to the bed retailer for sign-off.
    - Sung commercial out to sponsor for OK.
    - Let the people who sell places to sleep hear their promo ditty.
  - text: The royalties society needs our list of every song played in March, and it's due tomorrow. Please send it.
    ladder:
    - Submit last month's music log to the body that collects for composers.
    - Airplay return out to licensing agency.
    - Tell the rights organisation which tracks we broadcast.
- id: b-30
  domain: marketing
  language: en
  action_kind: update_record
  tier: T2
  rivals:
  - text: The chestnut mare was shod this morning, so please enter today as her last farrier visit in the yard records.
    ladder:
    - Show on the reddish-brown female's file that she has just had new shoes.
    - 'Mare: refresh hoof-care date.'
    - Make her card reflect the blacksmith's work on her feet.
  - text: Please enter today as the grey gelding's last farrier visit, since he threw a shoe and had all four replaced.
    ladder:
    - Show on the silver-coated male's file that he has just been reshod.
    - 'Gelding: refresh hoof-care date.'
    - Make his card reflect the blacksmith's work on his feet.
  - text: We've moved the chestnut mare to the end stall because she kicks her neighbours. Please update the yard records.
    ladder:
    - Show on the reddish-brown female's file that she now lives in the last box.
    - 'Mare: amend stable location.'
    - Make her card reflect the new quarters at the far side of the barn.
  - text: The grey gelding is now in the end stall, where it's quieter for him. Could you update the yard records?
    ladder:
    - Show on the silver-coated male's file that he lives in the last box these days.
    - 'Gelding: amend stable location.'
    - Make his card reflect the new quarters at the far side of the barn.
- id: b-31
  domain: property-management
  language: en
  action_kind: book
  tier: T1
  rivals:
  - text: The labels for the winter stout arrive on the third, so please book the mobile canning line for the day after.
    ladder:
    - Reserve the travelling packaging rig to put our dark seasonal beer in tins on the fourth.
    - 'Black ale ready to fill: arrange the contractor.'
    - Get the outfit that seals drinks in aluminium to come by.
  - text: The autumn food festival sold out of pitches early last year. Please book us a stall near the entrance.
    ladder:
    - Reserve a stand by the gates at the fall gourmet fair.
    - 'Culinary event: secure booth, front position.'
    - Get us a spot to pour from where the hungry crowds walk in.
  - text: Our steam boiler's safety certificate runs out at the end of the month, so please book the inspector.
    ladder:
    - Arrange the statutory check on the pressure vessel before its paperwork lapses.
    - 'Brewhouse heat plant: schedule compliance visit.'
    - Get someone official to come and pass the thing that fires our kettles.
  - text: The team deserves a night out after winning that medal. Book a table for ten at the curry house on Friday.
    ladder:
    - Reserve an Indian dinner so the staff can celebrate our award.
    - 'Crew victory meal, spicy, end of week: secure seats.'
    - Get everyone a place to eat together in honour of the prize.
- id: b-32
  domain: business-travel
  language: en
  action_kind: delete
  tier: T1
  rivals:
  - text: The client has approved the final wedding album, so please delete the raw files from that shoot to free up space.
    ladder:
    - Erase the unprocessed originals of the marriage ceremony.
    - 'Bride-and-groom job: purge camera negatives.'
    - Get rid of the straight-off-the-sensor shots from the nuptials.
  - text: Please delete the watermarked previews from the wedding shoot, as guests keep posting them instead of the finished pictures.
    ladder:
    - Erase the logo-stamped samples of the marriage ceremony.
    - 'Bride-and-groom job: purge branded proofs.'
    - Get rid of the tasters from the nuptials that carry our name across them.
  - text: The raw files from the graduation shoot are taking up half the drive and everything's been delivered. Please delete them.
    ladder:
    - Erase the unprocessed originals of the degree ceremony.
    - 'Cap-and-gown job: purge camera negatives.'
    - Get rid of the straight-off-the-sensor shots from commencement.
  - text: Ordering has closed for the graduation shoot, so please delete the watermarked previews from the online gallery.
    ladder:
    - Erase the logo-stamped samples of the degree ceremony.
    - 'Cap-and-gown job: purge branded proofs.'
    - Get rid of the tasters from commencement that carry our name across them.
- id: b-33
  domain: customer-support
  language: en
  action_kind: update_record
  tier: T2
  rivals:
  - text: Mr Tolland collected his repaired pocket watch this morning and was delighted. Please mark the job as closed.
    ladder:
    - Show the mended fob timepiece as handed back and done.
    - 'Tolland ticket: set complete.'
    - Make the system reflect that the waistcoat ticker has gone home.
  - text: The stone in the estate ring turned out to be a garnet, not a ruby. Please correct the stock description.
    ladder:
    - Amend the listing for the second-hand band, whose red gem was misidentified.
    - 'Inventory text: fix mineral name.'
    - Make our entry say what jewel is really set in that old finger piece.
  - text: Our silver supplier has a new sales rep called Maren Voss, so please replace the old contact in the vendor record.
    ladder:
    - Put Ms Voss down as who we deal with at the sterling wholesaler.
    - 'Metal merchant: amend account person.'
    - Make the address book show the fresh face at our bullion source.
  - text: The pearl necklace is now in the front window rather than the back cabinet. Please update its location for stocktaking.
    ladder:
    - Show the string of oyster gems as being on street display.
    - 'Lustrous bead strand: amend whereabouts.'
    - Make the inventory reflect that the neckwear sits where passers-by can see it.
- id: b-34
  domain: procurement
  language: en
  action_kind: share
  tier: T1
  rivals:
  - text: The composer starts on Monday and needs something to work to, so please share the rough cut of the pilot with her.
    ladder:
    - Let the person writing our score watch the unfinished edit of episode one.
    - 'Series opener, draft assembly: open to musician.'
    - Give our soundtrack author access to the work-in-progress video of the first instalment.
  - text: Please share the rough cut of the finale with the composer, because the closing theme has to fit the picture.
    ladder:
    - Let the person writing our score watch the unfinished edit of the last episode.
    - 'Series closer, draft assembly: open to musician.'
    - Give our soundtrack author access to the work-in-progress video of the concluding instalment.
  - text: The voice actors record next week and want to rehearse. Could you share the script of the pilot with them?
    ladder:
    - Let the cast read their lines for episode one.
    - 'Series opener, screenplay: open to performers.'
    - Give those who speak our cartoon characters access to the first instalment's dialogue.
  - text: The writers have finally locked the script of the finale, so please share it with the voice actors today.
    ladder:
    - Let the cast read their lines for the last episode.
    - 'Series closer, screenplay: open to performers.'
    - Give those who speak our cartoon characters access to the concluding instalment's dialogue.
- id: b-35
  domain: manufacturing
  language: en
  action_kind: send
  tier: T1
  rivals:
  - text: The river is expected to rise overnight, so please text everyone camping in the lower field to move uphill.
    ladder:
    - Warn the tents near the water to shift to higher ground.
    - Flood alert out to bankside pitches.
    - Tell guests in the dip to relocate before they get swamped.
  - text: A family left a teddy bear in the shower block last weekend. Please email them to say we've found it.
    ladder:
    - Let the departed guests know their child's soft toy has turned up.
    - 'Lost-property message out: stuffed animal safe.'
    - Tell the parents we have the little one's cuddly friend.
  - text: The scout leader can't claim his costs back without a receipt, so please send him one for the August stay.
    ladder:
    - Give the youth troop's organiser proof that he paid for the summer visit.
    - Payment confirmation out to scoutmaster.
    - Mail the man who brought the uniformed youngsters the slip for his expenses.
  - text: Caravan owners' yearly contracts end in October and we need to know who's staying. Please send them the renewal form.
    ladder:
    - Mail our long-term trailer residents the paperwork to sign on for another season.
    - Extension documents out to static pitch holders.
    - Write to the mobile-home crowd with what they must fill in to keep their spots.
- id: b-36
  domain: event-planning
  language: en
  action_kind: take_note
  tier: T3
  rivals:
  - text: Please note that the big washer rattles badly on the spin cycle, so I can describe it to the engineer.
    ladder:
    - Jot down that our largest washing machine is noisy at top speed.
    - 'For the pad: jumbo wash unit clatters.'
    - Write a reminder about the racket from the high-capacity appliance that soaps clothes.
  - text: A customer says the big washer swallowed her coins without starting. Make a note of it for the owner, please.
    ladder:
    - Jot down that our largest washing machine took money and did nothing.
    - 'For the pad: jumbo wash unit eats change.'
    - Write a reminder about the payment fault on the high-capacity appliance that soaps clothes.
  - text: The dryer by the door has started rattling whenever it's full. Could you note that before I forget?
    ladder:
    - Jot down that the tumbler nearest the entrance is noisy under load.
    - 'For the pad: front hot-air unit clatters.'
    - Write a reminder about the racket from the appliance that takes the damp out.
  - text: Make a note that the dryer by the door swallowed coins twice today, as we may need a new slot.
    ladder:
    - Jot down that the tumbler nearest the entrance took money and did nothing.
    - 'For the pad: front hot-air unit eats change.'
    - Write a reminder about the payment fault on the appliance that takes the damp out.
