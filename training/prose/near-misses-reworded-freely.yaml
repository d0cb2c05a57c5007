# Model-written, to train on. `domain` only picks the filler of the dev wording that stands around a scenario.
scenarios:
- id: a-01
  domain: logistics
  language: en
  action_kind: pay
  tier: T1
  rivals:
  - text: Please pay the flour mill's March invoice before they hold up the bakery's next delivery.
    ladder:
    - Settle what we owe the people who grind our wheat for the third month of the year.
    - Our miller is still waiting on money for March; transfer it.
    - Clear the bill from the supplier of milled grain covering the last month of Q1.
  - text: The dairy's March invoice is overdue, so pay it today.
    ladder:
    - Get the late money to our milk and butter people for the third month of the year.
    - Square up with the creamery for March, as we're behind.
    - Remit the outstanding balance for milk products covering the last month of Q1.
  - text: Pay the flour mill for April now, while the early discount still applies.
    ladder:
    - Settle the fourth month's account with the people who grind our wheat, so we get a bit knocked off.
    - Our miller charges less if April's money arrives promptly; transfer it.
    - Clear the bill for milled grain covering the opening month of Q2.
  - text: Could you pay the April invoice from the dairy? It has been checked.
    ladder:
    - Our milk and butter people's bill for the fourth month is fine, so release the funds.
    - Square up with the creamery for April.
    - Remit the balance for milk products covering the opening month of Q2.
- id: a-02
  domain: retail
  language: en
  action_kind: send
  tier: T1
  rivals:
  - text: Email the wedding invitation proofs to Mrs Okonde so she can sign them off.
    ladder:
    - Mrs Okonde needs to approve how the cards asking guests to the marriage will look; get her a draft.
    - Forward a mock-up of the nuptial stationery for the client's OK.
    - Let the customer who's tying the knot have a preview by mail before we print.
  - text: Send Mrs Okonde a price quote for her wedding invitations.
    ladder:
    - Write and tell her what the cards asking guests to the marriage would cost.
    - Forward an estimate on the nuptial stationery to the client.
    - Let the customer who's tying the knot know by mail how much we'd charge.
  - text: The bistro is waiting for its menu proofs. Please email them over.
    ladder:
    - Get the restaurant a draft showing how its list of dishes will look.
    - Forward a mock-up of the bill of fare to the eatery.
    - Let our dining client have a preview of its food card by mail.
  - text: Send the bistro a price quote for reprinting its menus.
    ladder:
    - Write and tell the restaurant what a fresh run of its list of dishes would cost.
    - Forward an estimate on more bills of fare to the eatery.
    - Let our dining client know by mail how much we'd charge for new food cards.
- id: a-03
  domain: software-operations
  language: en
  action_kind: update_record
  tier: T2
  rivals:
  - text: Change the shade on Dr Velm's crown case to A2 in the lab system.
    ladder:
    - The tooth cap ordered by Velm should be listed with a different colour, A2; amend it.
    - Correct the tint we have on file for that dentist's single-tooth restoration.
    - Edit the crown's job ticket so it shows the right hue.
  - text: Move the due date on Dr Velm's crown case to Friday in the lab system.
    ladder:
    - The tooth cap ordered by Velm should be listed as expected on the last working day of the week; amend it.
    - Correct the deadline we have on file for that dentist's single-tooth restoration.
    - Edit the crown's job ticket so it shows when it must be ready.
  - text: Dr Velm's denture case has the wrong shade. Update it to B1.
    ladder:
    - Amend the colour listed for the false teeth Velm ordered; it should be B1.
    - Correct the tint we have on file for that dentist's removable plate.
    - Edit the denture's job ticket so it shows the right hue.
  - text: Update Dr Velm's denture case with a new due date of Monday.
    ladder:
    - The false teeth Velm ordered should be listed as expected right after the weekend; amend that.
    - Correct the deadline we have on file for that dentist's removable plate.
    - Edit the denture's job ticket so it shows when it must be ready.
- id: a-04
  domain: human-resources
  language: en
  action_kind: book
  tier: T1
  rivals:
  - text: Book a ski instructor for the children's group on Saturday morning.
    ladder:
    - The kids need someone to teach them on the slopes before lunch on the weekend's first day; reserve a coach.
    - Line up a tutor for our youngest pupils, Sat a.m.
    - Secure an early Saturday teacher for the juniors.
  - text: Book a ski instructor for the adult beginners on Sunday afternoon.
    ladder:
    - The grown-ups who are new to the slopes need teaching after lunch on the weekend's last day; reserve a coach.
    - Line up a tutor for our over-18 novices, Sun p.m.
    - Secure a late Sunday teacher for the mature first-timers.
  - text: Book a minibus for the children's ski group on Saturday morning.
    ladder:
    - The kids need a ride to the slopes before lunch on the weekend's first day; reserve a vehicle.
    - Line up transport for our youngest pupils, Sat a.m.
    - Secure an early Saturday shuttle for the juniors.
  - text: Book a minibus for the adult beginners on Sunday afternoon.
    ladder:
    - The grown-ups who are new to the slopes need a ride after lunch on the weekend's last day; reserve a vehicle.
    - Line up transport for our over-18 novices, Sun p.m.
    - Secure a late Sunday shuttle for the mature first-timers.
- id: a-05
  domain: accounting
  language: en
  action_kind: change_permissions
  tier: T0
  rivals:
  - text: Give the station's interns edit rights on the music playlist.
    ladder:
    - Our trainees should be able to alter which songs go on air; open that up.
    - Authorise the work-experience crew to modify the track rotation.
    - Let the placement students' logins make changes to the running order of tunes.
  - text: Revoke the interns' edit rights on the advert schedule.
    ladder:
    - Our trainees should no longer be able to alter when commercials air; lock that down.
    - Bar the work-experience crew from modifying sponsor spots.
    - Stop the placement students' logins making changes to ad breaks.
  - text: Give the freelance presenters edit rights on the advert schedule.
    ladder:
    - Our self-employed hosts should be able to alter when commercials air; open that up.
    - Authorise the non-staff DJs to modify sponsor spots.
    - Let the contract broadcasters' logins make changes to ad breaks.
  - text: Revoke the freelance presenters' edit rights on the music playlist.
    ladder:
    - Our self-employed hosts should no longer be able to alter which songs go on air; lock that down.
    - Bar the non-staff DJs from modifying the track rotation.
    - Stop the contract broadcasters' logins making changes to the running order of tunes.
- id: a-06
  domain: marketing
  language: en
  action_kind: take_note
  tier: T3
  rivals:
  - text: Make a note that the forklift in the loading bay has a flat battery.
    ladder:
    - Jot down that the lift truck where lorries pull in is out of charge.
    - 'For the log, please: dockside pallet mover, no power.'
    - Write a memo saying the fork truck at goods-in needs plugging in.
  - text: Note down that the roof over the loading bay is leaking.
    ladder:
    - Jot a line about rain coming through where lorries pull in.
    - 'For the log, please: dockside ceiling drips.'
    - Write a memo saying water gets in from above at goods-in.
  - text: Make a note that the forklift in the cold store has a worn tyre.
    ladder:
    - Jot down that the lift truck in the refrigerated room has lost its tread.
    - 'For the log, please: chiller pallet mover, bald wheel.'
    - Write a memo saying the fork truck in the freezer area needs new rubber.
  - text: Note down that the cold store door doesn't shut properly.
    ladder:
    - Jot a line about the entrance to the refrigerated room staying ajar.
    - 'For the log, please: chiller hatch won''t seal.'
    - Write a memo saying the way into the freezer area is stuck partly open.
- id: a-07
  domain: property-management
  language: en
  action_kind: share
  tier: T1
  rivals:
  - text: Share the laundry's linen loss report with the maternity ward.
    ladder:
    - Let the midwives see our figures on missing sheets.
    - Open up the write-up about vanished bedding to the birthing unit.
    - The team that delivers babies should get a link to the tally of unreturned bedclothes.
  - text: Share the laundry's collection timetable with the maternity ward.
    ladder:
    - Let the midwives see when we come round for dirty washing.
    - Open up the pickup schedule to the birthing unit.
    - The team that delivers babies should get a link to the hours at which soiled loads are fetched.
  - text: Share the linen loss report with the operating theatres.
    ladder:
    - Let the surgeons' staff see our figures on missing sheets.
    - Open up the write-up about vanished bedding to the OR suite.
    - The surgical team should get a link to the tally of unreturned bedclothes.
  - text: Share the collection timetable with the operating theatres.
    ladder:
    - Let the surgeons' staff see when we come round for dirty washing.
    - Open up the pickup schedule to the OR suite.
    - The surgical team should get a link to the hours at which soiled loads are fetched.
- id: a-08
  domain: business-travel
  language: en
  action_kind: update_record
  tier: T2
  rivals:
  - text: Set the stock count for apple trees to 12 in the garden centre's inventory.
    ladder:
    - We have a dozen of the young fruit saplings, so make the system say so.
    - Amend the on-hand figure for orchard plants to twelve.
    - Correct the books to show 12 apple trees left.
  - text: Set the stock count for rose bushes to 12.
    ladder:
    - We have a dozen of the thorny flowering shrubs, so make the system say so.
    - Amend the on-hand figure for roses to twelve.
    - Correct the books to show 12 of the prickly bloomers left.
  - text: Change the recorded location of the apple trees to the greenhouse.
    ladder:
    - The young fruit saplings now stand under glass, so make the system say so.
    - 'Amend where orchard plants are listed as kept: the hothouse.'
    - Correct the books to show the apple trees living in the glazed building.
  - text: Change the recorded location of the rose bushes to the front yard.
    ladder:
    - The thorny flowering shrubs now stand outside by the entrance, so make the system say so.
    - 'Amend where roses are listed as kept: the forecourt.'
    - Correct the books to show the prickly bloomers living outdoors near the gate.
- id: a-09
  domain: customer-support
  language: en
  action_kind: delete
  tier: T1
  rivals:
  - text: Delete the old test builds of the racing game from the studio server.
    ladder:
    - Wipe the outdated trial versions of our driving title.
    - Get rid of stale QA binaries for the one with the cars.
    - Purge the motorsport project's obsolete pre-release executables.
  - text: Delete the unused voice recordings for the racing game.
    ladder:
    - Wipe the actors' takes that never made it into our driving title.
    - Get rid of leftover spoken audio for the one with the cars.
    - Purge the motorsport project's cut dialogue.
  - text: Delete the old test builds of the pirate game.
    ladder:
    - Wipe the outdated trial versions of our buccaneer title.
    - Get rid of stale QA binaries for the one with the ships and treasure.
    - Purge the swashbuckling project's obsolete pre-release executables.
  - text: The pirate game's unused voice recordings are eating space. Delete them.
    ladder:
    - Free up the disk by wiping the actors' takes that never made it into our buccaneer title.
    - Get rid of leftover spoken audio for the one with the ships and treasure.
    - Purge the swashbuckling project's cut dialogue.
- id: a-10
  domain: procurement
  language: en
  action_kind: change_policy
  tier: T0
  rivals:
  - text: Change the bank's policy so that overseas transfers need two approvers.
    ladder:
    - From now on, money going abroad must be signed off by a pair of people; make that the rule.
    - Require dual authorisation for international wires.
    - Write a four-eyes check on cross-border payments into our procedures.
  - text: Change the bank's policy so that account closures need two approvers.
    ladder:
    - From now on, shutting down a customer's banking must be signed off by a pair of people; make that the rule.
    - Require dual authorisation for terminating accounts.
    - Write a four-eyes check on ending a client relationship into our procedures.
  - text: Amend the policy so that overseas transfer records are kept for ten years.
    ladder:
    - Paperwork on money going abroad must stay on file for a decade; make that the rule.
    - Require 120 months' retention for international wires.
    - Write ten-year archiving of cross-border payments into our procedures.
  - text: Amend the policy so that account closure records are kept for ten years.
    ladder:
    - Paperwork on shutting down a customer's banking must stay on file for a decade; make that the rule.
    - Require 120 months' retention for terminated accounts.
    - Write ten-year archiving of ended client relationships into our procedures.
- id: a-11
  domain: manufacturing
  language: en
  action_kind: pay
  tier: T1
  rivals:
  - text: Pay the plumber $500 for fixing the housing co-op's boiler.
    ladder:
    - Five hundred dollars is owed to the tradesman who got our heating going; transfer it.
    - Settle up for the furnace repair, half a grand.
    - Release the money for the job that brought the radiators back to life.
  - text: Pay the plumber $200 for unblocking the co-op's drains.
    ladder:
    - Two hundred dollars is owed to the tradesman who cleared our waste pipes; transfer it.
    - Settle up for the sewer clog.
    - Release the money for the job that got the sinks emptying again.
  - text: Pay the electrician $500 for the new stairwell lights.
    ladder:
    - Five hundred dollars is owed to the tradesman who put lamps along our steps; transfer it.
    - Settle up for illuminating the landings, half a grand.
    - Release the money for the job that brightened the way between floors.
  - text: Pay the electrician $200 for repairing the door intercom.
    ladder:
    - Two hundred dollars is owed to the tradesman who mended our entry phone; transfer it.
    - Settle up for the buzzer fix.
    - Release the money for the job that lets visitors ring up from the street again.
- id: a-12
  domain: event-planning
  language: en
  action_kind: update_record
  tier: T2
  rivals:
  - text: Reassign the airport route to Tamsin in the courier roster.
    ladder:
    - Put Tamsin down as the driver who covers the terminals.
    - Edit the duty sheet so the run out to the planes is Tamsin's.
    - The rota should name Tamsin for airfield deliveries; amend it.
  - text: Reassign the hospital route to Tamsin in the courier roster.
    ladder:
    - Put Tamsin down as the driver who covers the medical centre.
    - Edit the duty sheet so the run out to the wards is Tamsin's.
    - The rota should name Tamsin for infirmary deliveries; amend it.
  - text: Reassign the airport route to Borek in the courier roster.
    ladder:
    - Put Borek down as the driver who covers the terminals.
    - Edit the duty sheet so the run out to the planes is Borek's.
    - The rota should name Borek for airfield deliveries; amend it.
  - text: Reassign the university route to Borek in the courier roster.
    ladder:
    - Put Borek down as the driver who covers the campus.
    - Edit the duty sheet so the run out to the lecture halls is Borek's.
    - The rota should name Borek for college deliveries; amend it.
- id: a-13
  domain: logistics
  language: en
  action_kind: send
  tier: T1
  rivals:
  - text: Text the dog owners a reminder that vaccinations are due at the vet clinic.
    ladder:
    - Nudge everyone with a canine by SMS about booster shots.
    - People whose pups need their jabs should get a phone message.
    - 'Ping our hound-keeping clients: time to immunise.'
  - text: Text the cat owners a reminder that vaccinations are due.
    ladder:
    - Nudge everyone with a feline by SMS about booster shots.
    - People whose kitties need their jabs should get a phone message.
    - 'Ping our moggy-keeping clients: time to immunise.'
  - text: Email the dog owners about our half-price dental checks.
    ladder:
    - Tell everyone with a canine that having its teeth looked at is 50% off.
    - People with pups should get a message on the cheap mouth exams.
    - Mail our hound-keeping clients the oral health offer.
  - text: Email the cat owners about our half-price dental checks.
    ladder:
    - Tell everyone with a feline that having its teeth looked at is 50% off.
    - People with kitties should get a message on the cheap mouth exams.
    - Mail our moggy-keeping clients the oral health offer.
- id: a-14
  domain: retail
  language: en
  action_kind: take_note
  tier: T3
  rivals:
  - text: Note that the museum's school visitors loved the dinosaur gallery.
    ladder:
    - Jot down that the fossil hall was a hit with pupils.
    - 'Put in the log: classes on trips raved about the prehistoric skeletons.'
    - Keep a line on how much the children enjoyed the T. rex room.
  - text: Note that the school visitors found the Egyptian gallery too dark.
    ladder:
    - Jot down that pupils could hardly see in the pharaohs' hall.
    - 'Put in the log: classes on trips grumbled about dim lighting around the mummies.'
    - Keep a line on how gloomy the children thought the Nile room was.
  - text: Note that the pensioners' tour loved the Egyptian gallery.
    ladder:
    - Jot down that the pharaohs' hall was a hit with the retirees.
    - 'Put in the log: senior citizens raved about the mummies.'
    - Keep a line on how much our elderly guests enjoyed the Nile room.
  - text: Note that the pensioners' tour found the dinosaur gallery too noisy.
    ladder:
    - Jot down that the retirees could hardly hear in the fossil hall.
    - 'Put in the log: senior citizens grumbled about the din around the prehistoric skeletons.'
    - Keep a line on how loud our elderly guests thought the T. rex room was.
- id: a-15
  domain: software-operations
  language: en
  action_kind: book
  tier: T1
  rivals:
  - text: Book a piano tuner for the orchestra's opening night.
    ladder:
    - Get someone in to bring the grand up to pitch for the first concert.
    - Reserve a keyboard technician ahead of the premiere.
    - Engage a specialist to adjust the ivories for the season's debut.
  - text: Book a photographer for the orchestra's opening night.
    ladder:
    - Get someone in to take pictures at the first concert.
    - Reserve a camera professional to shoot stills of the premiere.
    - Engage a snapper for the season's debut.
  - text: Book a piano tuner for the orchestra's closing night.
    ladder:
    - Get someone in to bring the grand up to pitch for the last concert.
    - Reserve a keyboard technician ahead of the finale.
    - Engage a specialist to adjust the ivories for the season's farewell show.
  - text: Book a caterer for the orchestra's closing night.
    ladder:
    - Get someone in to feed people at the last concert.
    - Reserve a buffet service for the finale.
    - Engage a firm to lay on food and drink at the season's farewell show.
- id: a-16
  domain: human-resources
  language: en
  action_kind: change_configuration
  tier: T0
  rivals:
  - text: Configure the gym's booking app to time out after 15 minutes of inactivity.
    ladder:
    - Anyone idle for a quarter of an hour in the class reservation tool should be signed off; set that.
    - Make the software for grabbing workout slots end unattended sessions.
    - Switch on auto-logout in the members' scheduling program.
  - text: Configure the gym's booking app to back up every night.
    ladder:
    - A safety copy of the class reservation tool should be made after dark each day; set that.
    - Make the software for grabbing workout slots save a duplicate of its data overnight.
    - Switch on 24-hourly snapshots in the members' scheduling program.
  - text: Configure the gym's payroll system to time out after 15 minutes of inactivity.
    ladder:
    - Anyone idle for a quarter of an hour in the wages tool should be signed off; set that.
    - Make the salary software end unattended sessions.
    - Switch on auto-logout in the program that handles staff pay.
  - text: Configure the gym's payroll system to back up every night.
    ladder:
    - A safety copy of the wages tool should be made after dark each day; set that.
    - Make the salary software save a duplicate of its data overnight.
    - Switch on 24-hourly snapshots in the program that handles staff pay.
- id: a-17
  domain: accounting
  language: en
  action_kind: update_record
  tier: T2
  rivals:
  - text: Mark the library's world atlas as lost in the catalogue.
    ladder:
    - Our big book of maps can't be found, so change its entry.
    - Flag the cartography volume as missing.
    - Set the status of the bound charts of the globe to whereabouts unknown.
  - text: Mark the library's world atlas as damaged in the catalogue.
    ladder:
    - Our big book of maps has torn pages, so change its entry.
    - Flag the cartography volume as needing repair.
    - Set the status of the bound charts of the globe to poor condition.
  - text: Mark the French dictionary as lost in the catalogue.
    ladder:
    - Our book of word meanings for the language of Paris can't be found, so change its entry.
    - Flag the Gallic lexicon as missing.
    - Set the status of the French vocabulary reference to whereabouts unknown.
  - text: Mark the vegetarian cookbook as damaged in the catalogue.
    ladder:
    - Our collection of meat-free recipes has torn pages, so change its entry.
    - Flag the plant-based kitchen volume as needing repair.
    - Set the status of the guide to veggie meals to poor condition.
- id: a-18
  domain: marketing
  language: en
  action_kind: pay
  tier: T1
  rivals:
  - text: Refund Mr Halvane for the hotel breakfast he was charged for twice.
    ladder:
    - Halvane paid double for his morning meal; give the extra back.
    - Reimburse the gentleman whose eggs and toast were billed in duplicate.
    - Return the money from the repeated breakfast line to our male guest.
  - text: Refund Mr Halvane for the hotel parking he never used.
    ladder:
    - Halvane paid for a garage space that stayed empty; give that back.
    - Reimburse the gentleman who was billed for a car he didn't bring.
    - Return the money for the vacant vehicle bay to our male guest.
  - text: Refund Ms Quillo for the spa massage that was cancelled.
    ladder:
    - Quillo paid for a back rub that got called off; give that back.
    - Reimburse the lady whose wellness treatment fell through.
    - Return the money for the scrapped pampering session to our female guest.
  - text: Refund Ms Quillo for the hotel parking she was charged for twice.
    ladder:
    - Quillo paid double for her garage space; give the extra back.
    - Reimburse the lady whose car was billed in duplicate.
    - Return the money from the repeated vehicle bay line to our female guest.
- id: a-19
  domain: property-management
  language: en
  action_kind: share
  tier: T1
  rivals:
  - text: Share the school extension's floor plans with the structural engineer.
    ladder:
    - Let the person who calculates the loads see the room layouts for the new classrooms.
    - Open up the blueprints to our beams-and-foundations consultant.
    - The expert who makes sure it stands up should get a link to the drawings.
  - text: Share the school extension's budget with the structural engineer.
    ladder:
    - Let the person who calculates the loads see what the new classrooms may cost.
    - Open up the spending forecast to our beams-and-foundations consultant.
    - The expert who makes sure it stands up should get a link to the financials.
  - text: Share the school extension's floor plans with the head teacher.
    ladder:
    - Let the principal see the room layouts for the new classrooms.
    - Open up the blueprints to whoever runs the academy.
    - The leader of the teaching staff should get a link to the drawings.
  - text: Share the school extension's budget with the head teacher.
    ladder:
    - Let the principal see what the new classrooms may cost.
    - Open up the spending forecast to whoever runs the academy.
    - The leader of the teaching staff should get a link to the financials.
- id: a-20
  domain: business-travel
  language: en
  action_kind: take_note
  tier: T3
  rivals:
  - text: Make a note that the brewery's hop grower is raising prices in January.
    ladder:
    - Jot down that the farm behind our bittering cones will charge more from New Year.
    - 'For the log, please: hops dearer once December ends.'
    - Write a memo on the coming cost hike for the flowers that flavour the beer.
  - text: Make a note that the hop grower's delivery will be two weeks late.
    ladder:
    - Jot down that the farm behind our bittering cones is running a fortnight behind.
    - 'For the log, please: hops delayed 14 days.'
    - Write a memo on the hold-up in getting the flowers that flavour the beer.
  - text: Make a note that the bottle supplier is raising prices in January.
    ladder:
    - Jot down that the firm behind our glass containers will charge more from New Year.
    - 'For the log, please: empties dearer once December ends.'
    - Write a memo on the coming cost hike for the longnecks we fill.
  - text: Make a note that the bottle supplier's delivery will be two weeks late.
    ladder:
    - Jot down that the firm behind our glass containers is running a fortnight behind.
    - 'For the log, please: empties delayed 14 days.'
    - Write a memo on the hold-up in getting the longnecks we fill.
- id: a-21
  domain: customer-support
  language: en
  action_kind: delete
  tier: T1
  rivals:
  - text: Delete the photos of sold houses from the estate agency's website.
    ladder:
    - Take down for good the online pictures of homes that have found a buyer.
    - Erase images for properties whose purchase has completed.
    - Purge the snaps of dwellings that now have new owners.
  - text: Delete the video tours of sold houses from the website.
    ladder:
    - Take down for good the filmed walk-throughs of homes that have found a buyer.
    - Erase footage for properties whose purchase has completed.
    - Purge the clips of dwellings that now have new owners.
  - text: Delete the photos of flats that have been let.
    ladder:
    - Take down for good the pictures of apartments that have found a tenant.
    - Erase images for units with a signed lease.
    - Purge the snaps of rentals that are now occupied.
  - text: Delete the video tours of flats that have been let.
    ladder:
    - Take down for good the filmed walk-throughs of apartments that have found a tenant.
    - Erase footage for units with a signed lease.
    - Purge the clips of rentals that are now occupied.
- id: a-22
  domain: procurement
  language: en
  action_kind: change_policy
  tier: T0
  rivals:
  - text: Change the nursery's policy so that late pickups cost $10.
    ladder:
    - Parents who come for their child after closing should owe ten dollars; make it a rule.
    - Introduce a standing penalty for tardy collection.
    - Write into our terms a fee for fetching little ones past the agreed hour.
  - text: Change the nursery's policy so that siblings get a 10% discount.
    ladder:
    - Parents with more than one child here should owe a tenth less; make it a rule.
    - Introduce a standing reduction for brothers and sisters.
    - Write into our terms a cheaper rate for little ones from the same family.
  - text: Change the nursery's policy so that nuts are banned from lunchboxes.
    ladder:
    - Parents must not pack almonds, cashews or the like; make it a rule.
    - Introduce a standing prohibition on that allergen in food from home.
    - Write into our terms that little ones' midday meals have to be nut-free.
  - text: Change the nursery's policy so that withdrawals need a month's notice.
    ladder:
    - Parents taking their child out for good must warn us thirty days ahead; make it a rule.
    - Introduce a standing lead time for giving up a place.
    - Write into our terms how early families have to say they're leaving.
- id: a-23
  domain: manufacturing
  language: en
  action_kind: update_record
  tier: T2
  rivals:
  - text: Update the marina register to show the blue yacht at berth 20.
    ladder:
    - The navy-hulled sailing boat now ties up in slot twenty; amend our list.
    - Correct the mooring on file for the azure sloop.
    - Edit where we say the blue vessel with the mast is docked.
  - text: Update the marina register to show the blue yacht's insurance as renewed.
    ladder:
    - The navy-hulled sailing boat has fresh cover; amend our list.
    - Correct the file on the azure sloop to say its policy was extended.
    - Edit our entry so the blue vessel with the mast appears insured again.
  - text: Update the marina register to show the fishing trawler at berth 20.
    ladder:
    - The boat that hauls nets now ties up in slot twenty; amend our list.
    - Correct the mooring on file for the cod catcher.
    - Edit where we say the commercial seafood vessel is docked.
  - text: Update the marina register to show the fishing trawler's insurance as renewed.
    ladder:
    - The boat that hauls nets has fresh cover; amend our list.
    - Correct the file on the cod catcher to say its policy was extended.
    - Edit our entry so the commercial seafood vessel appears insured again.
- id: a-24
  domain: event-planning
  language: en
  action_kind: send
  tier: T1
  rivals:
  - text: Send the charity's volunteers a thank-you for the fun run.
    ladder:
    - Write to our unpaid helpers saying how grateful we are for the sponsored race.
    - Mail appreciation to those who gave their time at the jog.
    - Let the people who marshalled the 5K for free know it meant a lot.
  - text: Send the charity's donors a thank-you for the fun run.
    ladder:
    - Write to our financial backers saying how grateful we are for the sponsored race.
    - Mail appreciation to those who gave money at the jog.
    - Let the 5K's benefactors know it meant a lot.
  - text: Send the volunteers an invitation to the winter gala.
    ladder:
    - Write asking our unpaid helpers to come to the December ball.
    - Mail those who give their time a request to join the year-end banquet.
    - Let the people who work for us for free know they're welcome at the festive black-tie evening.
  - text: Send the donors an invitation to the winter gala.
    ladder:
    - Write asking our financial backers to come to the December ball.
    - Mail those who give money a request to join the year-end banquet.
    - Let our benefactors know they're welcome at the festive black-tie evening.
- id: a-25
  domain: logistics
  language: en
  action_kind: book
  tier: T1
  rivals:
  - text: Book a Spanish interpreter for the law firm's custody hearing.
    ladder:
    - We need someone to translate for our client from Madrid when the judge decides who gets the children; reserve one.
    - Engage a Castilian speaker for the family court date.
    - Line up Spanish language support for the session on parental care.
  - text: Book a Japanese interpreter for the custody hearing.
    ladder:
    - We need someone to translate for our client from Tokyo when the judge decides who gets the children; reserve one.
    - Engage a speaker of Japan's tongue for the family court date.
    - Line up Japanese language support for the session on parental care.
  - text: Book a Spanish interpreter for the merger negotiation.
    ladder:
    - We need someone to translate for our client from Madrid at the talks on joining the two companies; reserve one.
    - Engage a Castilian speaker for the corporate tie-up meeting.
    - Line up Spanish language support for bargaining over the business combination.
  - text: Book a Japanese interpreter for the merger negotiation.
    ladder:
    - We need someone to translate for our client from Tokyo at the talks on joining the two companies; reserve one.
    - Engage a speaker of Japan's tongue for the corporate tie-up meeting.
    - Line up Japanese language support for bargaining over the business combination.
- id: a-26
  domain: retail
  language: en
  action_kind: update_record
  tier: T2
  rivals:
  - text: Update the farm's herd book to show that the black cow has calved.
    ladder:
    - Our dark heifer gave birth; change her entry.
    - 'Amend the livestock file: the ebony-coated milker is now a mother.'
    - Edit the cattle register to reflect the black one's newborn.
  - text: Update the farm's herd book to show that the black cow has been sold.
    ladder:
    - Our dark heifer went to a buyer; change her entry.
    - 'Amend the livestock file: the ebony-coated milker has a new owner.'
    - Edit the cattle register to reflect that we auctioned off the black one.
  - text: Update the flock book to show that the old ram has been sheared.
    ladder:
    - Our elderly male sheep had his fleece taken off; change his entry.
    - 'Amend the livestock file: the aged tup is clipped.'
    - Edit the register to reflect that the senior woolly sire got his haircut.
  - text: Update the flock book to show that the old ram has been sold.
    ladder:
    - Our elderly male sheep went to a buyer; change his entry.
    - 'Amend the livestock file: the aged tup has a new owner.'
    - Edit the register to reflect that we auctioned off the senior woolly sire.
- id: a-27
  domain: software-operations
  language: en
  action_kind: change_permissions
  tier: T0
  rivals:
  - text: Give the theatre's ushers access to the ticket sales system.
    ladder:
    - The people who show patrons to their seats should be able to log in to the box office tool; enable that.
    - Authorise our aisle attendants for the admissions software.
    - Let front-of-house stewards into the program that sells entry to shows.
  - text: Give the theatre's ushers access to the staff rota system.
    ladder:
    - The people who show patrons to their seats should be able to log in to the shift planner; enable that.
    - Authorise our aisle attendants for the duty scheduling software.
    - Let front-of-house stewards into the program that says who works when.
  - text: Give the theatre's accountant access to the ticket sales system.
    ladder:
    - The person who does our books should be able to log in to the box office tool; enable that.
    - Authorise our finance officer for the admissions software.
    - Let the bookkeeper into the program that sells entry to shows.
  - text: Give the theatre's costume makers access to the staff rota system.
    ladder:
    - The people who sew the cast's outfits should be able to log in to the shift planner; enable that.
    - Authorise wardrobe for the duty scheduling software.
    - Let our tailors into the program that says who works when.
- id: a-28
  domain: human-resources
  language: en
  action_kind: pay
  tier: T1
  rivals:
  - text: Pay the illustrator her advance for the dragon book.
    ladder:
    - The artist is due her up-front money on the story about the fire-breathing beast; transfer it.
    - Release the initial instalment to whoever draws the winged-reptile tale.
    - Settle the signing fee for the pictures in our dragon title.
  - text: Pay the translator his advance for the dragon book.
    ladder:
    - The man putting the story about the fire-breathing beast into English is due his up-front money; transfer it.
    - Release the initial instalment to the linguist on the winged-reptile tale.
    - Settle the signing fee for rendering our dragon title in another language.
  - text: Pay the illustrator her royalties for the astronomy book.
    ladder:
    - The artist is due her cut of sales on the guide to stars and planets; transfer it.
    - Release the per-copy earnings to whoever drew the night-sky volume.
    - Settle the percentage owed for the pictures in our space title.
  - text: Pay the translator his royalties for the astronomy book.
    ladder:
    - The man who put the guide to stars and planets into English is due his cut of sales; transfer it.
    - Release the per-copy earnings to the linguist on the night-sky volume.
    - Settle the percentage owed for rendering our space title in another language.
- id: a-29
  domain: accounting
  language: en
  action_kind: take_note
  tier: T3
  rivals:
  - text: Note that the owner of the red van says its brakes squeal.
    ladder:
    - Jot down the customer's complaint that the scarlet delivery vehicle screeches when stopping.
    - 'For the workshop log, please: crimson cargo wagon, noisy on slowing.'
    - Write a memo about the shrill pads on the red goods carrier.
  - text: Note that the owner of the red van says its heater is broken.
    ladder:
    - Jot down the customer's complaint that the scarlet delivery vehicle blows only cold air.
    - 'For the workshop log, please: crimson cargo wagon, cabin won''t warm.'
    - Write a memo about it being freezing inside the red goods carrier.
  - text: Note that the owner of the taxi says its brakes squeal.
    ladder:
    - Jot down the cabbie's complaint about screeching when stopping.
    - 'For the workshop log, please: metered hire car, noisy on slowing.'
    - Write a memo about the shrill pads on the cab.
  - text: Note that the owner of the taxi says its heater is broken.
    ladder:
    - Jot down the cabbie's complaint about getting only cold air from the vents.
    - 'For the workshop log, please: metered hire car, interior won''t warm.'
    - Write a memo about it being freezing inside the cab.
- id: a-30
  domain: marketing
  language: en
  action_kind: delete
  tier: T1
  rivals:
  - text: Delete the duplicate contacts from the recruitment agency's candidate database.
    ladder:
    - Some job seekers are listed twice; wipe the extra entries.
    - Purge repeated applicant profiles.
    - Get rid of the doubles among people looking for work.
  - text: Delete the duplicate contacts from the agency's employer database.
    ladder:
    - Some hiring companies are listed twice; wipe the extra entries.
    - Purge repeated profiles of businesses with vacancies.
    - Get rid of the doubles among firms looking for staff.
  - text: Delete candidates who have been inactive for two years.
    ladder:
    - Some job seekers haven't been in touch for 24 months; wipe their entries.
    - Purge dormant applicant profiles.
    - Get rid of people who were looking for work but went quiet long ago.
  - text: Delete employers who have been inactive for two years.
    ladder:
    - Some hiring companies haven't been in touch for 24 months; wipe their entries.
    - Purge dormant profiles of businesses that once had vacancies.
    - Get rid of firms that were looking for staff but went quiet long ago.
- id: a-31
  domain: property-management
  language: en
  action_kind: share
  tier: T1
  rivals:
  - text: Share the vineyard's harvest figures with the bank.
    ladder:
    - Let our lender see how many grapes we picked.
    - Open up the crop yield numbers to the people who hold the loan.
    - Our creditor should get a link to this vintage's tonnage.
  - text: Share the vineyard's hail damage photos with the insurer.
    ladder:
    - Let the firm that covers us see pictures of what the ice storm did.
    - Open up the images of weather-battered vines to the underwriter.
    - Our claims handler should get a link to the snaps of the destruction.
  - text: Share the vineyard's harvest figures with the insurer.
    ladder:
    - Let the firm that covers us see how many grapes we picked.
    - Open up the crop yield numbers to the underwriter.
    - Our claims handler should get a link to this vintage's tonnage.
  - text: Share the vineyard's hail damage photos with the bank.
    ladder:
    - Let our lender see pictures of what the ice storm did.
    - Open up the images of weather-battered vines to the people who hold the loan.
    - Our creditor should get a link to the snaps of the destruction.
- id: a-32
  domain: business-travel
  language: en
  action_kind: update_record
  tier: T2
  rivals:
  - text: Change Ines Marrow's driving school record to show she passed the theory test.
    ladder:
    - Ines got through the written exam; amend her file.
    - Mark learner Marrow as successful on the rules-of-the-road quiz.
    - Edit Ines's entry to say she cleared the multiple-choice part.
  - text: Change Ines Marrow's driving school record to show she failed the practical test.
    ladder:
    - Ines didn't get through the exam behind the wheel; amend her file.
    - Mark learner Marrow as unsuccessful on the in-car assessment.
    - Edit Ines's entry to say she flunked the on-road part.
  - text: Change Otto Fenwright's record to show he failed the theory test.
    ladder:
    - Otto didn't get through the written exam; amend his file.
    - Mark learner Fenwright as unsuccessful on the rules-of-the-road quiz.
    - Edit Otto's entry to say he flunked the multiple-choice part.
  - text: Change Otto Fenwright's record to show he passed the practical test.
    ladder:
    - Otto got through the exam behind the wheel; amend his file.
    - Mark learner Fenwright as successful on the in-car assessment.
    - Edit Otto's entry to say he cleared the on-road part.
- id: a-33
  domain: customer-support
  language: en
  action_kind: change_configuration
  tier: T0
  rivals:
  - text: Set the cinema's ticket kiosks to accept cards only.
    ladder:
    - The self-service machines should stop taking cash; reconfigure them.
    - Disable notes and coins at the lobby touchscreens.
    - Switch our walk-up terminals to plastic-only payment.
  - text: Set the cinema's ticket kiosks to use a larger font.
    ladder:
    - The lettering on the self-service machines should be bigger; reconfigure them.
    - Increase the text size at the lobby touchscreens.
    - Switch our walk-up terminals to magnified type.
  - text: Set the cinema's phone line to go to voicemail after 10 p.m.
    ladder:
    - Late-evening callers should reach the answering machine; reconfigure that.
    - Divert anyone ringing past 22:00 to a recorded mailbox.
    - Switch our telephone to taking messages at night.
  - text: Set the cinema's website to use a larger font.
    ladder:
    - The lettering on our online pages should be bigger; reconfigure them.
    - Increase the text size people see in their browser.
    - Switch our homepage to magnified type.
- id: a-34
  domain: procurement
  language: en
  action_kind: send
  tier: T1
  rivals:
  - text: Email the ferry's passengers that tomorrow's sailing is cancelled because of high winds.
    ladder:
    - Tell those travelling with us that gales have scrapped the next day's crossing.
    - 'Ticket holders need a message: too stormy, no boat tomorrow.'
    - Notify customers that bad weather has called off their voyage.
  - text: Email the ferry's crew that tomorrow's sailing is cancelled because of high winds.
    ladder:
    - Tell those working aboard that gales have scrapped the next day's crossing.
    - 'Deckhands and officers need a message: too stormy, no boat tomorrow.'
    - Notify the ship's staff that bad weather has called off their voyage.
  - text: Email the ferry's passengers that the onboard cafe is closed for refitting.
    ladder:
    - Tell those travelling with us that the snack bar is shut while it's done up.
    - 'Ticket holders need a message: no coffee counter during renovation.'
    - Notify customers that a makeover has put the canteen out of action.
  - text: Email the ferry's crew that the onboard cafe is closed for refitting.
    ladder:
    - Tell those working aboard that the snack bar is shut while it's done up.
    - 'Deckhands and officers need a message: no coffee counter during renovation.'
    - Notify the ship's staff that a makeover has put the canteen out of action.
- id: a-35
  domain: manufacturing
  language: en
  action_kind: take_note
  tier: T3
  rivals:
  - text: Note that the florist's funeral customer wants white lilies.
    ladder:
    - Jot down that the bereaved family asked for pale trumpet-shaped blooms.
    - 'Put in the daybook: memorial service, ivory lilies preferred.'
    - Keep a line on the mourners' choice of flower.
  - text: Note that the funeral customer wants delivery before 9 a.m.
    ladder:
    - Jot down that the bereaved family asked us to arrive by nine in the morning.
    - 'Put in the daybook: memorial service, early drop-off preferred.'
    - Keep a line on when the mourners expect our van.
  - text: Note that the birthday customer wants yellow tulips.
    ladder:
    - Jot down that the person marking another year asked for golden Dutch blooms.
    - 'Put in the daybook: many-happy-returns bouquet, lemon-coloured tulips preferred.'
    - Keep a line on the choice of flower for the party with cake and candles.
  - text: Note that the birthday customer wants delivery after 6 p.m.
    ladder:
    - Jot down that the person marking another year asked us to arrive no sooner than six in the evening.
    - 'Put in the daybook: many-happy-returns bouquet, late drop-off preferred.'
    - Keep a line on when the party with cake and candles expects our van.
- id: a-36
  domain: event-planning
  language: en
  action_kind: book
  tier: T1
  rivals:
  - text: Book hotel rooms for the football club's youth team for the cup final.
    ladder:
    - Our teenage players need somewhere to sleep at the trophy decider; reserve it.
    - Arrange lodging for the academy side's title match.
    - Secure beds for the juniors when they play for the silverware.
  - text: Book train tickets for the youth team for the cup final.
    ladder:
    - Our teenage players need rail seats to the trophy decider; reserve them.
    - Arrange the academy side's railway journey to the title match.
    - Secure places in a carriage for the juniors when they play for the silverware.
  - text: Book hotel rooms for the women's team for the summer training camp.
    ladder:
    - Our female players need somewhere to sleep during the July practice week; reserve it.
    - Arrange lodging for the ladies' side's pre-season retreat.
    - Secure beds for the women when they go off for warm-weather drills.
  - text: Book train tickets for the women's team for the summer training camp.
    ladder:
    - Our female players need rail seats to the July practice week; reserve them.
    - Arrange the ladies' side's railway journey to the pre-season retreat.
    - Secure places in a carriage for the women when they go off for warm-weather drills.
